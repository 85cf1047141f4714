import { type TemplateResult, html, nothing } from 'lit';
import { type Scene, sceneOfPosition } from '../../../board/scene.js';
import { formatCode } from '../../../core/rules/code.js';
import type { ReviewSoFar } from '../../../engine/review/review.js';
import { ICONS } from '../../../game/player/buttons.js';
import type { Player } from '../../../game/player/player.js';
import type { Sentences } from '../../../game/player/sentence.js';
import type { Say } from '../../../platform/language/translator.js';
import { type Action, type Actions, buttons } from '../../../platform/ui/buttons.js';
import { runJob } from '../../../platform/worker/runners.js';
import type { GameReview } from '../game-review.js';
import { arrowsOf, reviewSentences } from '../view/jumps.js';
import { jumpStripView } from '../view/strip.js';
import { playForAction } from './aim-mode.js';
import { PracticeMode } from './practice-mode.js';
import { StudyMode } from './study-mode.js';
import { WhyMode } from './why-mode.js';

/** The strip of a game's jumps, with one of them on the board. */
export class ReviewMode extends StudyMode {
  override readonly name = 'studying reviewing';
  readonly #review: GameReview;

  constructor(player: Player, review: GameReview) {
    super(player);
    this.#review = review;
    const onProgress = (jumps: ReviewSoFar): void => {
      review.jumps = jumps;
      this.redraw();
    };
    const { start, jumps } = review.run;
    this.search(async (signal) => {
      if (!review.isComplete) {
        const whole = await runJob('review', [formatCode(start), jumps], { signal, onProgress });
        onProgress(whole.jumps);
      }
      await review.lost?.examine(signal, () => this.redraw());
    });
  }

  get actions(): Actions {
    const review = this.#review;
    const { shown, jumps } = review;
    const step = (label: 'previous' | 'next', index: number): Action => ({
      label,
      icon: ICONS[label],
      act: () => this.#choose(index),
      off: !(index in jumps),
    });
    return [
      step('previous', (shown ?? jumps.length) - 1),
      step('next', (shown ?? -1) + 1),
      this.showingBetter(review, shown),
      this.closing(),
    ];
  }

  scene(): Scene {
    const { run, shown, jumps, corrected } = this.#review;
    if (shown === undefined) return sceneOfPosition(run.position);
    const arrows = arrowsOf(run.jumps[shown], jumps[shown], corrected.has(shown));
    return { ...sceneOfPosition(run.path[shown]), ...arrows };
  }

  sentences(say: Say): Sentences {
    return reviewSentences(this.#review, say);
  }

  above(say: Say): TemplateResult {
    return jumpStripView(this.#review, (index) => this.#choose(index), say);
  }

  below(say: Say): unknown {
    const review = this.#review;
    const { lost } = review;
    const isWon = this.run.status === 'won';
    const comeBack = (): void => this.player.enter(new ReviewMode(this.player, review));
    const steps: Actions = [
      !isWon && this.tryAgain,
      review.mistakes.length > 0 && {
        label: 'findBetter',
        act: () => this.player.enter(new PracticeMode(this.player, review, comeBack)),
        off: !review.isComplete,
        primary: isWon,
        guarded: true,
      },
    ];
    const why: Action | false = !!lost?.loss && {
      label: 'whyLost',
      act: () => this.player.enter(new WhyMode(this.player, lost, comeBack)),
      guarded: true,
    };
    // The reason leads on to playing for the fewest pegs, so one link will do.
    const onward = why || (lost && playForAction(this.player, lost));
    const links: Actions = [onward && { ...onward, look: 'link' }];
    return html`<div class="actions answers row controls">${buttons(steps, say)}</div>
      ${isWon ? nothing : html`<div class="actions links row controls">${buttons(links, say)}</div>`}`;
  }

  #choose(index: number): void {
    this.#review.chosen = index;
    this.moveOn();
  }
}
