/** The card that a run ends on. */
import { type TemplateResult, html, nothing } from 'lit';
import { movesOf } from '../../core/rules/moves.js';
import type { Say } from '../../platform/language/translator.js';
import { type Action, buttons } from '../../platform/ui/buttons.js';
import { changingText } from '../../platform/ui/text.js';
import { hasResult } from '../player/buttons.js';
import type { Card } from '../player/deal.js';
import type { Game } from '../player/game.js';
import type { Player } from '../player/player.js';
import {
  type Sentence,
  type Sentences,
  aimReachedText,
  pegsLeftIn,
  spoken,
} from '../player/sentence.js';
import { isClassicFinish, isFullBoardUnaided, starsFor } from '../player/stars.js';
import { type Result, isBetter, resultOf } from '../progress/result.js';
import { resultText, scoreText } from './names.js';
import { shareAction, textByHandView } from './share.js';
import { starsView } from './stars.js';

export { routeView } from './route.js';
export { resultStyles as styles } from './styles.js';

export function cardView(player: Player, say: Say): TemplateResult {
  const { game } = player;
  const deal = player.deal!;
  const card = deal.card();
  const result = resultOf(game);
  const line = (text: string | false | undefined, classes: string): unknown =>
    text ? html`<p class=${classes}>${changingText(text)}</p>` : nothing;
  // With hints off, a page gives no verdict.
  const review: Action | false = game.hintMode !== 'off' &&
    game.run.jumps.length > 0 && {
      label: 'review',
      look: 'link',
      act: () => player.study('review'),
      guarded: true,
    };
  const lacksPar = !!game.par && starsFor(result) === 2 && !deal.isRehearsal;
  const again: Action = {
    label: lacksPar ? 'tryForPar' : 'playAgain',
    act: () => player.playing?.restart(),
  };
  const steps = card
    .steps({ again, share: shareAction(player, say) })
    .filter((step) => !!step)
    .slice(0, 2)
    .map((step, i) => ({ ...step, primary: i === 0, guarded: true }));
  const byHand = textByHandView(player, say);
  const about = html`<div class="how">
      ${line(howText(game, say), 'score')}${buttons([review], say)}
    </div>
    <slot name="result"></slot>${line(card.note || recordText(card, result, say), 'aside record')}`;
  return html`<div
    id="result"
    class="result controls"
    part="result"
    role="group"
    aria-label=${say('result')}
  >
    <div class="feat">
      ${card.emblem ?? (result.won ? starsView(starsFor(result), say) : nothing)}
      ${line(card.headline || headline(game, say), 'headline')}
    </div>
    ${byHand ?? about}
    <div class="actions answers row">${buttons(steps, say)}</div>
  </div>`;
}

/** The status line of a run that has ended. What the card shows is only spoken. */
export function endingText(player: Player, say: Say): Sentences {
  const { run } = player.game;
  const result = resultOf(player.game);
  const onCard = (text: string): Sentence => ({ text, isOnlySpoken: hasResult(player) });
  const record = player.deal!.card().isNewBest && onCard(newRecordText(result, say));
  if (!result.won) return [onCard(say('finished', pegsLeftIn(run.position, say))), record];
  return [
    onCard(say(isClassicFinish(run) ? 'wonInCentre' : 'won')),
    record,
    spoken(`${say('starCount', { count: starsFor(result) })}: ${scoreText(result, say)}.`),
  ];
}

/** What was achieved, the greatest feat first. */
function headline({ run, par }: Game, say: Say): string {
  if (run.status !== 'won')
    return aimReachedText(run, say) ?? say('finished', pegsLeftIn(run.position, say));
  if (!run.aided && run.moves === par) return say('wonAtPar');
  if (!isFullBoardUnaided(run)) return say('won');
  return say(isClassicFinish(run) ? 'wonInCentre' : 'wonFullBoard');
}

function newRecordText({ aided }: Result, say: Say): string {
  return say(aided ? 'newRecordAided' : 'newRecord');
}

function recordText({ best, isNewBest }: Card, result: Result, say: Say): string | undefined {
  if (isNewBest) return newRecordText(result, say);
  if (!best || !isBetter(best, result)) return undefined;
  return say('yourBest', { result: resultText(best, say) });
}

/** At par, this names the longest chain. Otherwise it says what cost the run its third star. */
function howText({ run, par }: Game, say: Say): string {
  const moves = say('moveCount', { count: run.moves });
  const count = Math.max(...movesOf(run.jumps).map(({ length }) => length));
  if (run.aided) return `${moves} · ${say('withHelp')}`;
  if (run.status !== 'won') return moves;
  if (par && run.moves > par) return `${moves} · ${say('parIs', { count: par })}`;
  return count > 1 ? say('withChain', { moves, count }) : moves;
}
