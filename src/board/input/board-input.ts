import type { ReactiveElement } from 'lit';
import { type GameView, openJumps } from '../../game/model/play-state.js';
import type { Board, Jump } from '../../core/rules/board.js';
import type { Controls } from '../../game/element/controls.js';
import type { Session } from '../../game/session/session.js';
import type { BoardCursor } from '../board-view.js';
import { type Point, SPACING } from '../geometry.js';
import { holeForKey } from './board-keys.js';
import { ClaimedTouch } from './claimed-touch.js';
import { HoleFocus } from './hole-focus.js';

/** How far a peg must be pulled, as a share of the hole spacing, for a press to become a drag. */
const DRAG_THRESHOLD = 0.25;

/** A peg under a pointer that is down. The point is where its button was touched. */
interface Grip extends Point {
  hole: number;
  pointerId: number;
}

/** Turns keys, clicks and drags on the board into the game's intents. */
export class BoardInput implements BoardCursor {
  pointedAt: number | undefined;
  drag: Point | undefined;
  /** Lit reads a listener's options from the listener. A passive one could not claim a touch. */
  readonly passive = false;
  readonly #host: ReactiveElement;
  readonly #session: Session;
  readonly #controls: Controls;
  readonly #holeFocus: HoleFocus;
  readonly #touch = new ClaimedTouch();
  /** The game that is drawn. The board's events can come only while there is one. */
  #game!: GameView;
  #grip: Grip | undefined;
  /** From a pointer going down until the next key. The focus then only follows the pointer. */
  #isPressing = false;
  #hasJustDropped = false;
  /** The hole of the last hint or jump that the tab stop went to. */
  #followed: number | undefined;

  constructor(host: ReactiveElement, session: Session, controls: Controls) {
    this.#host = host;
    this.#session = session;
    this.#controls = controls;
    this.#holeFocus = new HoleFocus(host);
  }

  /** Brings the tab stop to a hint, or to a jump from the list, while the focus is elsewhere. */
  beforeRedraw(): void {
    const game = this.#session.shown?.game;
    if (!game) return;
    if (game !== this.#game) this.#startOn(game);
    const { selected, motion } = game.state;
    const hole = selected ?? motion?.jump.to;
    const isNews = hole !== undefined && hole !== this.#followed;
    if (isNews && !this.#holeFocus.hasFocus) this.#holeFocus.moveTabStop(hole);
    this.#followed = hole;
  }

  afterRedraw(): void {
    this.#holeFocus.afterRedraw(this.#session.shown && this.#board);
  }

  handleEvent(event: Event): void {
    const hole = this.#holeFocus.holeOf(event.target);
    switch (event.type) {
      case 'keydown':
        return this.#onKey(event as KeyboardEvent, hole!);
      case 'click':
        return this.#onClick(hole);
      // A screen reader's cursor enters at the board itself, which passes the focus on.
      case 'focus':
        return this.#holeFocus.focus();
      case 'focusin':
        this.#holeFocus.moveTabStop(hole!);
        // A press brings the focus too, and its click will redraw in a moment.
        return this.#isPressing ? undefined : this.#point(hole);
      case 'focusout':
        if (this.#holeFocus.holeOf((event as FocusEvent).relatedTarget) === undefined)
          this.#holeFocus.showRing(true);
        return this.#isPressing ? undefined : this.#point(undefined);
      case 'pointerdown':
        this.#isPressing = true;
        this.#touch.begin(event as PointerEvent);
        return this.#grab(event as PointerEvent, hole);
      case 'touchstart':
        return this.#isInPlay(hole) ? this.#touch.claim(event) : undefined;
      case 'pointermove':
        return this.#grip ? this.#pull(event as PointerEvent, this.#grip) : this.#point(hole);
      case 'pointerup':
        this.#onLift(event as PointerEvent, hole);
        return this.#release(event as PointerEvent);
      case 'pointercancel':
        this.#touch.end(event as PointerEvent);
        return this.#release(event as PointerEvent);
      default:
        return this.#point(undefined);
    }
  }

  get #root(): ShadowRoot {
    return this.#host.shadowRoot!;
  }

  get #board(): Board {
    return (this.#controls.editor?.position ?? this.#game.state.run.start).board;
  }

  get #openJumps(): readonly Jump[] {
    return this.#controls.editor ? [] : openJumps(this.#game.state);
  }

  #startOn(game: GameView): void {
    this.#game = game;
    if (!this.#holeFocus.hasFocus) this.#holeFocus.moveTabStop(0);
    this.pointedAt = undefined;
    this.drag = undefined;
    this.#grip = undefined;
  }

  #holeUnder({ clientX, clientY }: PointerEvent): number | undefined {
    return this.#holeFocus.holeOf(this.#root.elementFromPoint(clientX, clientY));
  }

  #point(hole: number | undefined): void {
    // Pointing shows only where it previews a jump of the held peg.
    const { selected } = this.#game.state;
    const previews = (one: number | undefined): boolean =>
      this.#openJumps.some(({ from, to }) => from === selected && to === one);
    const changesPicture = hole !== this.pointedAt && (previews(hole) || previews(this.pointedAt));
    this.pointedAt = hole;
    if (changesPicture) this.#host.requestUpdate();
  }

  /** A peg that can jump, or a hole where the held peg can land. */
  #isInPlay(hole: number | undefined): boolean {
    const { selected } = this.#game.state;
    return this.#openJumps.some(
      ({ from, to }) => from === hole || (from === selected && to === hole),
    );
  }

  /** A claimed touch brings no click, so the lifting finger presses the hole, unless it has left. */
  #onLift(event: PointerEvent, hole: number | undefined): void {
    const claimed = this.#touch.end(event);
    if (!claimed || this.drag || hole === undefined) return;
    if (claimed.hasSlid && this.#holeUnder(event) !== hole) return;
    this.#holeFocus.focusAfterTap(hole);
    this.#press(hole);
  }

  #onClick(hole: number | undefined): void {
    if (this.#hasJustDropped) return;
    if (this.#isPressing) this.#holeFocus.showRing(false);
    // Safari does not focus a button that is clicked, nor does a screen reader focus the board.
    this.#holeFocus.focus(hole);
    if (hole !== undefined) this.#press(hole);
  }

  #press(hole: number): void {
    // This only asks for a frame early, so that it is ready to start when the redraw has ended.
    requestAnimationFrame(() => {});
    const { editor, panel } = this.#controls;
    if (panel === 'menu') this.#controls.open();
    if (editor) editor.press(hole);
    else this.#session.act((game) => game.press(hole));
  }

  #onKey(event: KeyboardEvent, focused: number): void {
    const hole = this.#holeFocus.catchUp() ?? focused;
    this.#isPressing = false;
    this.#holeFocus.showRing(true);
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const destination = holeForKey(event.key, hole, this.#board, this.#openJumps);
    const letsGo = event.key === 'Escape' && this.#game.state.selected !== undefined;
    if (destination !== undefined) this.#holeFocus.focus(destination, { preventScroll: false });
    else if (letsGo) this.#session.act((game) => game.deselect());
    // Space clicks no button if the focus moves while it is down.
    else if (event.key === ' ' && hole !== focused) this.#press(hole);
    else return;
    event.preventDefault();
  }

  #grab(event: PointerEvent, hole: number | undefined): void {
    this.#hasJustDropped = false;
    const canMove = this.#openJumps.some(({ from }) => from === hole);
    if (event.button !== 0 || !event.isPrimary || !canMove) return;
    // A touch is captured already.
    if (event.pointerType !== 'touch') (event.target as Element).setPointerCapture(event.pointerId);
    this.#grip = { hole: hole!, pointerId: event.pointerId, x: event.offsetX, y: event.offsetY };
  }

  /** Offsets are measured in the gripped button's own frame, so the page's transforms cancel out. */
  #pull(event: PointerEvent, { hole, pointerId, x, y }: Grip): void {
    if (event.pointerId !== pointerId) return;
    // CSS zoom is the exception: it is in the offsets, but not in the width.
    const { offsetWidth, currentCSSZoom = 1 } = event.target as HTMLElement;
    const scale = SPACING / offsetWidth / currentCSSZoom;
    const drag = { x: (event.offsetX - x) * scale, y: (event.offsetY - y) * scale };
    if (!this.drag) {
      if (Math.hypot(drag.x, drag.y) < DRAG_THRESHOLD * SPACING) return;
      if (this.#game.state.selected !== hole) this.#session.act((game) => game.select(hole));
    }
    this.drag = drag;
    this.pointedAt = this.#holeUnder(event);
    this.#host.requestUpdate();
  }

  /** Unlike a mouse, a finger that has lifted points at nothing. */
  #release(event: PointerEvent): void {
    if (event.pointerType === 'touch') this.#point(undefined);
    this.#drop(event);
  }

  #drop(event: PointerEvent): void {
    if (event.pointerId !== this.#grip?.pointerId) return;
    const from = this.#grip.hole;
    const wasDragged = this.drag !== undefined;
    this.#grip = undefined;
    this.drag = undefined;
    if (!wasDragged) return;
    this.#host.requestUpdate();
    // A mouse follows the drop with a click on the hole that the peg came from.
    this.#hasJustDropped = true;
    setTimeout(() => (this.#hasJustDropped = false));
    if (this.#game.state.selected !== from) return;

    const to = event.type === 'pointercancel' ? undefined : this.#holeUnder(event);
    this.#holeFocus.showRing(false);
    if (to !== undefined) this.#holeFocus.focus(to);
    this.#session.act((game) => {
      if (to === undefined) game.deselect();
      else if (to !== from) game.attempt(from, to, true);
    });
  }
}
