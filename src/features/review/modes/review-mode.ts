import { type TemplateResult, html, nothing } from 'lit';
import { type Scene, sceneOfPosition } from '../../../board/scene.js';
import { formatCode } from '../../../core/rules/code.js';
import type { ReviewSoFar } from '../../../engine/review/review.js';
import { ICONS } from '../../../game/player/buttons.js';
import type { Player } from '../../../game/player/player.js';
import type { Sentences } from '../../../game/player/sentence.js';
import type { Say } from '../../../platform/language/translator.js';
import { type Action, type Actions, button } from '../../../platform/ui/buttons.js';
import { ownText } from '../../../platform/ui/text.js';
import { runJob } from '../../../platform/worker/runners.js';
import { type GameReview, isMistake } from '../game-review.js';
import { arrowsOf, reviewSentences } from '../view/jumps.js';
import { QUESTION_MARK, jumpStripView } from '../view/strip.js';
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
    if (review.isComplete) return;
    const onProgress = (jumps: ReviewSoFar): void => {
      review.jumps = jumps;
      this.redraw();
    };
    const { start, jumps } = review.run;
    this.search(async (signal) => {
      await runJob('review', [formatCode(start), jumps], { signal, onProgress });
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
    const jump = shown === undefined ? undefined : jumps[shown];
    const lost = this.run.jumps.slice(0, (shown ?? jumps.length) + 1);
    const isLost = jump ? ['loses', 'lost'].includes(jump.mark) : jumps[0]?.mark === 'lost';
    return [
      step('previous', (shown ?? jumps.length) - 1),
      step('next', (shown ?? -1) + 1),
      {
        label: 'showBetter',
        icon: ICONS.hint,
        act: () => this.#showBetter(),
        off: !isMistake(jump) || review.showsBetter,
        guarded: true,
      },
      this.run.status !== 'won' && {
        label: 'whyLost',
        icon: QUESTION_MARK,
        act: () =>
          this.player.enter(new WhyMode(this.player, jump ? lost : [], () => this.#comeBack())),
        off: !isLost,
      },
      this.closing(),
    ];
  }

  scene(): Scene {
    const { run, shown, jumps, showsBetter } = this.#review;
    if (shown === undefined) return sceneOfPosition(run.position);
    const arrows = arrowsOf(run.jumps[shown], jumps[shown], showsBetter);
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
    if (!review.mistakes.length) return nothing;
    const find: Action = {
      label: 'findBetter',
      act: () => this.#findBetter(),
      off: !review.isComplete,
      primary: true,
      guarded: true,
    };
    return html`<div class="actions row controls">${button(find, say)}</div>
      <p id="help-note" class="aside help-note" ${ownText(say('betterIsHelp'))}></p>`;
  }

  #choose(index: number): void {
    this.#review.chosen = index;
    this.redraw();
  }

  #showBetter(): void {
    this.#review.showsBetter = true;
    this.game.countHelp();
  }

  #findBetter(): void {
    this.game.countHelp();
    this.player.enter(new PracticeMode(this.player, this.#review, () => this.#comeBack()));
  }

  #comeBack(): void {
    this.player.enter(new ReviewMode(this.player, this.#review));
  }
}
