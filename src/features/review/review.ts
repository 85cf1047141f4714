import { smallBoardStyles } from '../../board/small-board.js';
import { coachTexts } from '../../game/coach/texts.js';
import type { Mode } from '../../game/player/mode.js';
import type { Player } from '../../game/player/player.js';
import { addEnglish } from '../../platform/language/registry.js';
import { GameReview } from './game-review.js';
import { LostPosition } from './lost-position.js';
import { AimMode } from './modes/aim-mode.js';
import { ReviewMode } from './modes/review-mode.js';
import { WhyMode } from './modes/why-mode.js';
import { reviewTexts } from './texts.js';
import { reviewStyles } from './view/styles.js';

addEnglish({ ...coachTexts, ...reviewTexts });

export const styles = [smallBoardStyles, reviewStyles];

export const review = (player: Player): Mode =>
  new ReviewMode(player, new GameReview(player.game.run));
export const aim = (player: Player): Mode => new AimMode(player);
export const whyLost = (player: Player): Mode =>
  new WhyMode(player, new LostPosition(player.game.run));
