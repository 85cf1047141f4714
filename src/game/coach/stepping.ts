import { html, nothing } from 'lit';
import { type Motion, type Scene, sceneOfPosition } from '../../board/scene.js';
import { type Jump, nameJump } from '../../core/rules/board.js';
import { countMoves } from '../../core/rules/moves.js';
import { applyJumps, isWon } from '../../core/rules/position.js';
import type { Fault } from '../../engine/check/fault.js';
import { addEnglish } from '../../platform/language/registry.js';
import type { Say } from '../../platform/language/translator.js';
import { type Action, type Actions, button } from '../../platform/ui/buttons.js';
import { ICONS } from '../player/buttons.js';
import type { Mode } from '../player/mode.js';
import type { Player } from '../player/player.js';
import { type Sentences, naming, noticeSentence, spoken, tallyText } from '../player/sentence.js';
import { movesView, stepsView } from './steps.js';
import { coachTexts } from './texts.js';

addEnglish(coachTexts);

/** Jumps from the puzzle's start that a person steps through, while their own run waits. */
export interface Walkthrough {
  readonly jumps: readonly Jump[];
  /** How many of them are made when it opens. */
  readonly played: number;
  title(say: Say): string;
  /** Typed jumps come from the answer box, or from the page's `replay`. */
  readonly typed?: 'answer' | 'replay';
  /** Whether the person has made these very jumps, so that seeing them is no help. */
  readonly isOwn?: boolean;
  /** What is wrong with a typed answer's next jump. */
  readonly fault?: Fault;
}

export function stepThrough(player: Player, walkthrough: Walkthrough): void {
  const { game } = player;
  game.deselect();
  player.enter(new Stepping(player, walkthrough));
  const isHelp = !walkthrough.isOwn && walkthrough.jumps.length > 0 && game.run.status !== 'won';
  if (isHelp) game.countHelp({ solutionViewed: true });
}

export class Stepping implements Mode {
  readonly name = 'stepping';
  readonly hasMenu = true;
  readonly walkthrough: Walkthrough;
  readonly #player: Player;
  readonly #turn: number;
  readonly #hadHints: boolean;
  #played: number;
  #motion: Motion | undefined;

  constructor(player: Player, walkthrough: Walkthrough) {
    this.walkthrough = walkthrough;
    this.#player = player;
    this.#turn = player.game.turn;
    this.#hadHints = player.game.hintMode !== 'off';
    this.#played = walkthrough.played;
  }

  get isOutdated(): boolean {
    const { turn, hintMode } = this.#player.game;
    return turn !== this.#turn || (this.#hadHints && hintMode === 'off');
  }

  get actions(): Actions {
    const { length } = this.walkthrough.jumps;
    const goTo = (label: 'first' | 'previous' | 'next' | 'last', target: () => number): Action => ({
      label,
      icon: ICONS[label],
      act: () => this.stepTo(target()),
      off: target() === this.#played || target() < 0 || target() > length,
    });
    return [
      goTo('first', () => 0),
      goTo('previous', () => this.#played - 1),
      goTo('next', () => this.#played + 1),
      goTo('last', () => length),
    ];
  }

  stepTo(count: number): void {
    const { jumps } = this.walkthrough;
    const played = Math.min(count, jumps.length);
    const distance = played - this.#played;
    const jump = jumps[Math.min(played, this.#played)];
    this.#motion = Math.abs(distance) === 1 ? { jump, backwards: distance < 0 } : undefined;
    this.#played = played;
    this.#player.game.tell(undefined);
  }

  /** With no jump to step through, a press on the board goes back to the game. */
  press(hole: number): void {
    const { game } = this.#player;
    if (this.walkthrough.jumps.length) return game.tell({ key: 'replayLocked' });
    this.#player.enter(undefined);
    game.press(hole);
  }

  scene(): Scene {
    const { jumps, fault } = this.walkthrough;
    const position = applyJumps(this.#player.game.run.start, jumps.slice(0, this.#played));
    const { holes } = sceneOfPosition(position);
    const preview = jumps.at(this.#played);
    position.board.holes.forEach(({ name }, hole) => {
      if (!preview && name === fault?.from) holes[hole].wrong = 'from';
      if (!preview && name === fault?.to) holes[hole].wrong = 'to';
    });
    return {
      position,
      holes,
      preview,
      motion: this.#motion,
      overlay: this.#player.deal!.around().overlay?.(position),
      celebration: isWon(position) ? 'small' : undefined,
    };
  }

  tally(say: Say): string {
    const moves = countMoves(this.walkthrough.jumps.slice(0, this.#played));
    return tallyText(moves, this.#player.game, say);
  }

  sentences(say: Say): Sentences {
    const { game } = this.#player;
    const { jumps, fault, title } = this.walkthrough;
    const next = jumps.at(this.#played);
    const place = { step: this.#played + 1, count: jumps.length };
    const step = next
      ? spoken(say('replayStep', { ...nameJump(game.run.start.board, next), ...place }))
      : jumps.length > 0 && (fault ? spoken(say('replayAtFault')) : say('replayEnd'));
    // The list of steps names holes, whatever these sentences do.
    return [naming(title(say)), step, noticeSentence(game, say)];
  }

  below(say: Say): unknown {
    const { game, panel } = this.#player;
    // A panel needs the room, and has a Close of its own.
    if (panel) return nothing;
    const { jumps, typed, fault } = this.walkthrough;
    const { board } = game.run.start;
    const back: Action = {
      label: typed === 'replay' && !game.run.jumps.length ? 'playMyself' : 'backToGame',
      name: 'backToGame',
      act: () => this.close(),
      primary: true,
    };
    // Typed jumps are listed one by one, as a verdict counts them.
    const list = typed
      ? stepsView(board, jumps, this.#played, fault)
      : movesView(board, jumps, this.#played);
    const isListed = jumps.length || fault?.quote;
    return [
      html`<div class="actions row controls">${button(back, say)}</div>`,
      isListed ? html`<div class="listing" tabindex="0">${list}</div>` : nothing,
    ];
  }

  close(): void {
    const { game } = this.#player;
    this.#player.enter(undefined);
    game.tell(game.run.underWay ? { key: 'resumed' } : undefined);
  }
}
