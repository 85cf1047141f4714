import { html, nothing } from 'lit';
import { type Scene, sceneOfPosition } from '../../../board/scene.js';
import { formatCode } from '../../../core/rules/code.js';
import type { JumpMark } from '../../../engine/review/review.js';
import { ICONS } from '../../../game/player/buttons.js';
import { Game } from '../../../game/player/game.js';
import type { Player } from '../../../game/player/player.js';
import { Run } from '../../../game/player/run.js';
import { sceneOfPlay } from '../../../game/player/scene.js';
import { type Sentences, lead } from '../../../game/player/sentence.js';
import type { MessageKey } from '../../../locales/en.js';
import type { Say } from '../../../platform/language/translator.js';
import { type Action, type Actions, buttons } from '../../../platform/ui/buttons.js';
import { runJob } from '../../../platform/worker/runners.js';
import type { GameReview } from '../game-review.js';
import { arrowsOf, betterSentences, jumpSentence } from '../view/jumps.js';
import { StudyMode, playOnFrom } from './study-mode.js';

const AFTER_A_TRY: Record<JumpMark, MessageKey> = {
  best: 'tryBest',
  wins: 'tryWins',
  slow: 'trySlow',
  loses: 'tryLoses',
  lost: 'tryLoses',
  unknown: 'tryUnknown',
};

/** "Find the better jump". It stops before each mistake, and the player tries on a game of its own. */
export class PracticeMode extends StudyMode {
  readonly #review: GameReview;
  readonly #back: () => void;
  /** The mistakes that are still to come, the one on the board first. */
  readonly #mistakes: number[];
  #trial!: Game;
  #stage: 'trying' | 'judging' | 'found' = 'trying';
  #lastTry: MessageKey | undefined;

  constructor(player: Player, review: GameReview, back: () => void) {
    super(player);
    this.#review = review;
    this.#back = back;
    const { mistakes, shown = 0 } = review;
    this.#mistakes = [
      ...mistakes.filter((index) => index >= shown),
      ...mistakes.filter((index) => index < shown),
    ];
    this.#setUp();
  }

  get played(): Game | undefined {
    return this.#stage === 'trying' ? this.#trial : undefined;
  }

  get actions(): Actions {
    return [
      this.showingBetter(this.#review, this.#stage === 'trying' ? this.#mistakes[0] : undefined),
      {
        label: 'nextMistake',
        icon: ICONS.next,
        act: () => this.#goOn(),
        off: this.#mistakes.length === 1,
      },
      this.closing(this.#back),
    ];
  }

  scene(pointedAt: number | undefined): Scene {
    const { run, selected, motion } = this.#trial.state;
    if (this.#stage !== 'trying') return { ...sceneOfPosition(run.position), motion };
    const scene = sceneOfPlay(this.#trial.state, pointedAt);
    const [index] = this.#mistakes;
    const showsBetter = this.#review.corrected.has(index);
    if (selected !== undefined && !showsBetter) return scene;
    return { ...scene, ...arrowsOf(this.run.jumps[index], this.#review.jumps[index], showsBetter) };
  }

  tally(say: Say): string {
    const count = this.#review.mistakes.length;
    const number = count - this.#mistakes.length + 1;
    return count > 1 ? say('mistakeOf', { number, count }) : '';
  }

  sentences(say: Say): Sentences {
    if (this.#stage === 'judging') return [say('thinking')];
    if (this.#stage === 'found') return [lead(say(this.#lastTry!))];
    const [index] = this.#mistakes;
    return [
      this.#lastTry ? say(this.#lastTry) : jumpSentence(this.#review, index, say),
      ...(betterSentences(this.#review, index, say) ?? [say('findOne')]),
    ];
  }

  below(say: Say): unknown {
    if (this.#stage !== 'found') return nothing;
    const next: Action = {
      label: 'nextMistake',
      name: 'goOn',
      act: () => this.#goOn(),
      primary: true,
      guarded: true,
    };
    // Whoever has mended the jump that lost the game wants to play it again.
    const isDone = this.#mistakes.length === 1 || this.run.status !== 'won';
    const steps: Action[] = [
      isDone ? this.tryAgain : next,
      { label: 'playOn', act: () => this.#playOn(), guarded: true },
    ];
    return html`<div class="actions answers row controls">${buttons(steps, say)}</div>`;
  }

  #setUp(): void {
    const [played] = this.#mistakes;
    const run = new Run(this.run.start, { line: this.run.jumps.slice(0, played), played });
    this.#stage = 'trying';
    this.#trial = new Game({ run, hints: 'off' }, (events) => {
      if (events.includes('jump')) this.#judge();
      this.redraw();
    });
  }

  #judge(): void {
    const trial = this.#trial;
    const [index] = this.#mistakes;
    const { start, jumps } = trial.state.run;
    this.#stage = 'judging';
    this.search(async (signal) => {
      const [{ mark }] = await runJob('markJumps', [formatCode(start), jumps, index], { signal });
      if (trial !== this.#trial) return;
      // Merely to keep the win is no proof of being better than a slow jump.
      const isUnproven = mark === 'wins' && this.#review.jumps[index]!.mark === 'slow';
      this.#lastTry = AFTER_A_TRY[isUnproven ? 'unknown' : mark];
      if (mark === 'best' || (mark === 'wins' && !isUnproven)) this.#stage = 'found';
      else this.#setUp();
    });
  }

  #goOn(): void {
    this.#mistakes.shift();
    this.#lastTry = undefined;
    this.#setUp();
    this.moveOn();
  }

  /** The last jump is made in the game itself, as it may be the one that wins. */
  #playOn(): void {
    const { jumps } = this.#trial.state.run;
    const { from, to } = jumps.at(-1)!;
    playOnFrom(this.player, jumps.length - 1, () => this.game.jump(from, to));
  }
}
