import type { ReactiveElement } from 'lit';
import { type GameView, openJumps } from '../../game/play-state.js';
import { findHole } from '../../rules/board.js';
import type { Session } from '../../session/session.js';
import type { BoardCursor } from '../../view/board.js';
import { type Point, SPACING, holeInNextRow } from '../../view/geometry.js';

/** How far a peg must be pulled, as a share of the hole spacing, for a press to become a drag. */
const DRAG_THRESHOLD = 0.25;

/** A peg under a pointer that is down. The point is where its button was touched. */
interface Grip extends Point {
  hole: number;
  pointerId: number;
}

/** Turns keys, clicks and drags on the board into the game's intents. */
export class BoardInput implements BoardCursor {
  tabStop = 0;
  pointedAt: number | undefined;
  drag: Point | undefined;
  readonly #host: ReactiveElement;
  readonly #session: Session;
  /** The game that is drawn. The board's events can come only while there is one. */
  #game!: GameView;
  #grip: Grip | undefined;
  #hasJustDropped = false;
  /** The hole of the last hint or jump that the tab stop went to. */
  #followed: number | undefined;

  constructor(host: ReactiveElement, session: Session) {
    this.#host = host;
    this.#session = session;
  }

  /** Brings the tab stop to a hint, or to a jump from the list, while the focus is elsewhere. */
  beforeRedraw(): void {
    const game = this.#session.shown?.game;
    if (!game) return;
    if (game !== this.#game) this.#startOn(game);
    const { selected, motion } = game.state;
    const hole = selected ?? motion?.jump.to;
    const newHole = hole === this.#followed ? undefined : hole;
    this.tabStop = this.#holeOf(this.#root.activeElement) ?? newHole ?? this.tabStop;
    this.#followed = hole;
  }

  handleEvent(event: Event): void {
    const hole = this.#holeOf(event.target);
    switch (event.type) {
      case 'keydown':
        return this.#onKey(event as KeyboardEvent, hole!);
      case 'click':
        return this.#onClick(hole);
      // A screen reader's cursor enters at the board itself, which passes the focus on.
      case 'focus':
        return this.#focus(this.tabStop, { preventScroll: true });
      case 'focusin':
        this.tabStop = hole!;
        this.#host.requestUpdate();
        return this.#point(hole);
      case 'pointerdown':
        return this.#grab(event as PointerEvent, hole);
      case 'pointermove':
        return this.#grip ? this.#pull(event as PointerEvent, this.#grip) : this.#point(hole);
      case 'pointerup':
      case 'pointercancel':
        return this.#drop(event as PointerEvent);
      default:
        return this.#point(undefined);
    }
  }

  get #root(): ShadowRoot {
    return this.#host.shadowRoot!;
  }

  #startOn(game: GameView): void {
    this.#game = game;
    this.tabStop = 0;
    this.pointedAt = undefined;
    this.drag = undefined;
    this.#grip = undefined;
  }

  #holeOf(target: EventTarget | null): number | undefined {
    const name = (target as HTMLElement | null)?.dataset.hole;
    return name ? findHole(this.#game.state.run.start.board, name) : undefined;
  }

  #holeUnder({ clientX, clientY }: PointerEvent): number | undefined {
    return this.#holeOf(this.#root.elementFromPoint(clientX, clientY));
  }

  #focus(hole: number, options?: FocusOptions): void {
    this.#root.querySelectorAll<HTMLElement>('[data-hole]')[hole]?.focus(options);
  }

  #point(hole: number | undefined): void {
    if (hole === this.pointedAt) return;
    this.pointedAt = hole;
    this.#host.requestUpdate();
  }

  #onClick(hole: number | undefined): void {
    if (this.#hasJustDropped) return;
    // Safari does not focus a button that is clicked, nor does a screen reader focus the board.
    this.#focus(hole ?? this.tabStop, { preventScroll: true });
    if (hole !== undefined) this.#session.act((game) => game.press(hole));
  }

  #onKey(event: KeyboardEvent, hole: number): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const destination = this.#destinationOf(event.key, hole);
    const letsGo = event.key === 'Escape' && this.#game.state.selected !== undefined;
    if (destination !== undefined) this.#focus(destination);
    else if (letsGo) this.#session.act((game) => game.deselect());
    else return;
    event.preventDefault();
  }

  #destinationOf(key: string, hole: number): number | undefined {
    const { state } = this.#game;
    const { board } = state.run.start;
    const last = board.holes.length - 1;
    switch (key) {
      case 'ArrowLeft':
        return Math.max(hole - 1, 0);
      case 'ArrowRight':
        return Math.min(hole + 1, last);
      case 'ArrowUp':
        return holeInNextRow(board, hole, -1);
      case 'ArrowDown':
        return holeInNextRow(board, hole, 1);
      case 'Home':
        return 0;
      case 'End':
        return last;
      case 'n':
      case 'N': {
        const movable = openJumps(state).map(({ from }) => from);
        return movable.find((from) => from > hole) ?? movable[0] ?? hole;
      }
      default:
        return undefined;
    }
  }

  #grab(event: PointerEvent, hole: number | undefined): void {
    this.#hasJustDropped = false;
    const canMove = openJumps(this.#game.state).some(({ from }) => from === hole);
    if (event.button !== 0 || !event.isPrimary || !canMove) return;
    (event.target as Element).setPointerCapture(event.pointerId);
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

  #drop(event: PointerEvent): void {
    if (event.pointerId !== this.#grip?.pointerId) return;
    const from = this.#grip.hole;
    const wasDragged = this.drag !== undefined;
    this.#grip = undefined;
    this.drag = undefined;
    if (!wasDragged) return;
    this.#host.requestUpdate();
    if (this.#game.state.selected !== from) return;

    // A mouse follows the drop with a click on the hole that the peg came from.
    this.#hasJustDropped = true;
    setTimeout(() => (this.#hasJustDropped = false));
    const to = event.type === 'pointercancel' ? undefined : this.#holeUnder(event);
    if (to !== undefined) this.#focus(to, { preventScroll: true });
    this.#session.act((game) => {
      if (to === undefined) game.deselect();
      else if (to !== from) game.attempt(from, to, true);
    });
  }
}
