import type { ReactiveElement } from 'lit';
import type { Board, Jump } from '../../core/rules/board.js';
import { type Point, SPACING } from '../geometry.js';
import { holeForKey } from './board-keys.js';
import { HoleFocus } from './hole-focus.js';

/** How far a peg must be pulled, as a share of the hole spacing, for a press to become a drag. */
const DRAG_THRESHOLD = 0.25;

/** A peg under a pointer that is down. The point is where its button was touched. */
interface Grip extends Point {
  hole: number;
  pointerId: number;
}

/** What is on the board, as far as input cares. */
export interface BoardState {
  /** Another object is another game, on which input starts afresh. */
  readonly game: object;
  readonly board: Board;
  readonly openJumps: readonly Jump[];
  readonly selected: number | undefined;
  /** Where the last jump ended. */
  readonly landed: number | undefined;
}

/** Whoever plays on the board. */
export interface BoardPlayer {
  /** Absent while no board is shown. */
  readonly state: BoardState | undefined;
  press(hole: number): void;
  select(hole: number): void;
  deselect(): void;
  drop(from: number, to: number): void;
}

/** Turns keys, clicks and drags on the board into what they mean to its player. */
export class BoardInput implements EventListenerObject {
  /** The hole under the pointer, or with the keyboard's focus. */
  pointedAt: number | undefined;
  drag: Point | undefined;

  readonly #host: ReactiveElement;
  readonly #player: BoardPlayer;
  readonly #holeFocus: HoleFocus;
  #game: object | undefined;
  #grip: Grip | undefined;
  /** From a pointer going down until the next key. The focus then only follows the pointer. */
  #isPressing = false;
  #hasJustDropped = false;
  /** The hole of the last hint or jump that the tab stop went to. */
  #followed: number | undefined;

  constructor(host: ReactiveElement, player: BoardPlayer) {
    this.#host = host;
    this.#player = player;
    this.#holeFocus = new HoleFocus(host);
  }

  /** Brings the tab stop to a hint, or to a jump from the list, while the focus is elsewhere. */
  beforeRedraw(): void {
    const { state } = this.#player;
    if (!state) return;
    if (state.game !== this.#game) this.#startOn(state.game);
    const hole = state.selected ?? state.landed;
    const isNews = hole !== undefined && hole !== this.#followed;
    if (isNews && !this.#holeFocus.hasFocus) this.#holeFocus.moveTabStop(hole);
    this.#followed = hole;
  }

  afterRedraw(): void {
    this.#holeFocus.afterRedraw(this.#player.state?.board);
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
        return this.#grab(event as PointerEvent, hole);
      case 'pointermove':
        return this.#grip ? this.#pull(event as PointerEvent, this.#grip) : this.#point(hole);
      case 'pointerup':
      case 'pointercancel':
        return this.#release(event as PointerEvent);
      default:
        return this.#point(undefined);
    }
  }

  #startOn(game: object): void {
    this.#game = game;
    if (!this.#holeFocus.hasFocus) this.#holeFocus.moveTabStop(0);
    this.pointedAt = undefined;
    this.drag = undefined;
    this.#grip = undefined;
  }

  #holeUnder({ clientX, clientY }: PointerEvent): number | undefined {
    return this.#holeFocus.holeOf(this.#host.shadowRoot!.elementFromPoint(clientX, clientY));
  }

  #point(hole: number | undefined): void {
    // Pointing shows only where it previews a jump of the held peg.
    const { selected, openJumps = [] } = this.#player.state ?? {};
    const previews = (one: number | undefined): boolean =>
      openJumps.some(({ from, to }) => from === selected && to === one);
    const changesPicture = hole !== this.pointedAt && (previews(hole) || previews(this.pointedAt));
    this.pointedAt = hole;
    if (changesPicture) this.#host.requestUpdate();
  }

  #onClick(hole: number | undefined): void {
    if (this.#hasJustDropped) return;
    if (this.#isPressing) this.#holeFocus.showRing(false);
    // Safari does not focus a button that is clicked, nor does a screen reader focus the board.
    this.#holeFocus.focus(hole);
    if (hole !== undefined) this.#player.press(hole);
  }

  #onKey(event: KeyboardEvent, hole: number): void {
    const { state } = this.#player;
    this.#isPressing = false;
    this.#holeFocus.showRing(true);
    if (!state || event.altKey || event.ctrlKey || event.metaKey) return;
    const destination = holeForKey(event.key, hole, state.board, state.openJumps);
    const letsGo = event.key === 'Escape' && state.selected !== undefined;
    if (destination !== undefined) this.#holeFocus.focus(destination, { preventScroll: false });
    else if (letsGo) this.#player.deselect();
    else return;
    event.preventDefault();
  }

  #grab(event: PointerEvent, hole: number | undefined): void {
    this.#hasJustDropped = false;
    // A second finger makes it a pinch.
    if (!event.isPrimary) return this.#letGo();
    const canMove = this.#player.state?.openJumps.some(({ from }) => from === hole);
    if (event.button !== 0 || !canMove) return;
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
      if (this.#player.state?.selected !== hole) this.#player.select(hole);
    }
    this.drag = drag;
    this.pointedAt = this.#holeUnder(event);
    this.#host.requestUpdate();
  }

  #letGo(): void {
    if (this.drag) this.#host.requestUpdate();
    this.#grip = undefined;
    this.drag = undefined;
  }

  #release(event: PointerEvent): void {
    // Unlike a mouse, a finger that has lifted points at nothing.
    if (event.pointerType === 'touch') this.#point(undefined);
    if (event.pointerId !== this.#grip?.pointerId) return;
    const from = this.#grip.hole;
    const wasDragged = this.drag !== undefined;
    this.#letGo();
    if (!wasDragged) return;
    // A mouse follows the drop with a click on the hole that the peg came from.
    this.#hasJustDropped = true;
    setTimeout(() => (this.#hasJustDropped = false));
    if (this.#player.state?.selected !== from) return;

    const to = event.type === 'pointercancel' ? undefined : this.#holeUnder(event);
    this.#holeFocus.showRing(false);
    if (to !== undefined) this.#holeFocus.focus(to);
    if (to === undefined) this.#player.deselect();
    else if (to !== from) this.#player.drop(from, to);
  }
}
