/** The card that a run ends on, and what else is shown of a result. */
import { type TemplateResult, html, nothing } from 'lit';
import { addEnglish } from '../../platform/language/registry.js';
import type { Say } from '../../platform/language/translator.js';
import { type Action, buttons } from '../../platform/ui/buttons.js';
import { changingText, textToCopy } from '../../platform/ui/text.js';
import { hasResult } from '../player/buttons.js';
import type { Card, Deal } from '../player/deal.js';
import type { Game } from '../player/game.js';
import type { Player } from '../player/player.js';
import { celebrationOf } from '../player/scene.js';
import {
  type Sentence,
  type Sentences,
  aimReachedText,
  pegsLeftIn,
  spoken,
} from '../player/sentence.js';
import { isClassicFinish, isFullBoardUnaided, starsFor } from '../player/stars.js';
import { type Result, isBetter, resultOf } from '../progress/result.js';
import { dealName, resultText, scoreText } from './names.js';
import { Sharing } from './share.js';
import { starsView } from './stars.js';
import { resultStyles } from './styles.js';
import { resultTexts } from './texts.js';

addEnglish(resultTexts);

export const styles = resultStyles;

const sharings = new WeakMap<Player, Sharing>();

function sharingOf(player: Player): Sharing {
  if (!sharings.has(player)) sharings.set(player, new Sharing(player));
  return sharings.get(player)!;
}

export function cardView(player: Player, say: Say): TemplateResult {
  const { game } = player;
  const deal = player.deal!;
  const card = deal.card();
  const result = resultOf(game);
  const line = (text: string | false | undefined, classes: string): unknown =>
    text ? html`<p class=${classes}>${changingText(text)}</p>` : nothing;
  const stars = result.won ? starsView(starsFor(result), say) : nothing;
  // With hints off, a page gives no verdict.
  const review: Action | false = game.hintMode !== 'off' &&
    game.run.jumps.length > 0 && {
      label: 'review',
      act: () => player.study('review'),
      guarded: true,
    };
  const again: Action = {
    label: starsFor(result) === 2 && !deal.isRehearsal ? 'tryForPar' : 'playAgain',
    act: () => player.playing?.restart(),
  };
  const share = shareAction(player, result.won ? result : deal.around().earned, say);
  const steps = card
    .steps({ again, share })
    .map((step, i) => step && { ...step, primary: i === 0, guarded: true });
  return html`<div
    id="result"
    class="result controls ${celebrationOf(deal) === 'grand' ? 'grand' : ''}"
    part="result"
    role="group"
    aria-label=${say('result')}
  >
    <div class="feat">
      ${card.feat?.emblem ?? stars} ${line(card.feat?.headline ?? headline(game, say), 'headline')}
    </div>
    <div class="how">${line(scoreText(result, say), 'score')}${buttons([review], say)}</div>
    ${[recordText(card, result, say), ...(card.notes ?? [])].map((note) => line(note, 'record'))}
    ${seedView(deal, say)} ${textByHandView(player, say)}
    <div class="row">${buttons(steps, say)}</div>
  </div>`;
}

/** While the puzzle is played again, its win can still be seen and shared. */
export function earnedView(player: Player, earned: Result, say: Say): TemplateResult {
  return html`<div class="earned-result row controls" role="group" aria-label=${say('result')}>
    ${starsView(starsFor(earned), say)}
    <p>${changingText(say('yourBest', { result: resultText(earned, say) }))}</p>
    ${buttons([shareAction(player, earned, say)], say)} ${textByHandView(player, say)}
  </div>`;
}

export function seedView(deal: Deal, say: Say): unknown {
  if (deal.title || deal.recipe.type !== 'random') return nothing;
  return html`<p class="seed" part="seed">${changingText(dealName(deal, say))}</p>`;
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

function shareAction(player: Player, win: Result | undefined, say: Say): Action | undefined {
  const { sharing } = player.deal!.card();
  if (!win || !sharing || sharing.url === 'none') return undefined;
  sharingOf(player).prepare(win);
  return { label: 'share', act: () => sharingOf(player).share(win, say), guarded: true };
}

function textByHandView(player: Player, say: Say): unknown {
  const text = sharingOf(player).textByHand;
  return text ? textToCopy(say('shareByHand'), text) : nothing;
}
