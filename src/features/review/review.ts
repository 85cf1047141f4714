import type { ReviewPart } from '../../game/parts/review.js';
import { addEnglish } from '../../platform/language/registry.js';
import { GameReview } from './game-review.js';
import { AimMode } from './modes/aim-mode.js';
import { ReviewMode } from './modes/review-mode.js';
import { WhyMode } from './modes/why-mode.js';
import { reviewTexts } from './texts.js';
import { reviewStyles } from './view/styles.js';

addEnglish(reviewTexts);

export const reviewPart: ReviewPart = {
  styles: reviewStyles,
  review: (game) => new ReviewMode(game, new GameReview(game.view.state.run)),
  aim: (game) => new AimMode(game),
  whyLost: (game) => new WhyMode(game, game.view.state.run.jumps),
};
