/** The card that a run ends on. */
import { type TemplateResult, html, nothing } from 'lit';
import { isDaily } from '../../engine/recipe.js';
import type { Say } from '../../platform/language/translator.js';
import { type Action, type Actions, buttons } from '../../platform/ui/buttons.js';
import { changingText, textToCopy } from '../../platform/ui/text.js';
import type { UsualSteps } from '../player/deal.js';
import type { GameView } from '../model/play-state.js';
import {
  MAX_STARS,
  isClassicFinish,
  isFullBoardUnaided,
  starsFor,
  starsOf,
} from '../player/stars.js';
import { type Result, isBetter, resultOf } from '../progress/result.js';
import type { GameScreen } from '../view/game-screen.js';
import { seedView } from '../view/seed.js';
import { starsView } from './stars.js';
import { aimReachedText, pegsLeftIn } from '../view/status/sentence.js';

export function hasResult({ session, game, controls }: GameScreen): boolean {
  const { run, walkthrough } = game.state;
  const hasEnded = run.over && (run.jumps.length > 0 || run.facts.finished);
  const isCovered = walkthrough || controls.mode || controls.panel;
  return hasEnded && !isCovered && session.settings.controls !== 'none';
}

export function resultView(screen: GameScreen): TemplateResult {
  const { game, host, say } = screen;
  const { run } = game.state;
  const line = (text: string | undefined, classes: string): unknown =>
    text ? html`<p class=${classes}>${changingText(text)}</p>` : nothing;
  const feat = host?.feat?.(game);
  const stars = run.status === 'won' ? starsView(starsOf(run, game.par), say) : nothing;
  const classes =
    isFullBoardUnaided(run) && !host?.isRehearsal ? 'result grand controls' : 'result controls';
  return html`<div
    id="result"
    class=${classes}
    part="result"
    role="group"
    aria-label=${say('result')}
  >
    <div class="feat">
      ${feat?.emblem ?? stars} ${line(feat?.headline ?? headline(screen), 'headline')}
    </div>
    <div class="how">${line(score(screen), 'score')}${buttons([reviewAction(screen)], say)}</div>
    ${line(recordText(screen), 'record')}
    ${(host?.resultNotes(game) ?? ownNotes(screen)).map((note) => line(note, 'record'))}
    ${seedView(screen)} ${textByHandView(screen)}
    <div class="row">${buttons(nextSteps(screen), say)}</div>
  </div>`;
}

/** What was achieved, the greatest feat first. */
function headline({ game, say }: GameScreen): string {
  const { run } = game.state;
  if (run.status !== 'won')
    return aimReachedText(run, say) ?? say('finished', pegsLeftIn(run.position, say));
  if (!run.aided && run.moves === game.par) return say('wonAtPar');
  if (!isFullBoardUnaided(run)) return say('won');
  return say(isClassicFinish(run) ? 'wonInCentre' : 'wonFullBoard');
}

/** "21 moves · par 18 · without help" */
export function score({ game, say }: GameScreen, result = resultOf(game)): string {
  const { won, moves = 0, aided } = result;
  const count = parOf(game, result);
  const par = count === null || !won ? [] : [say('parIs', { count })];
  return [say('moveCount', { count: moves }), ...par, say(aided ? 'withHelp' : 'withoutHelp')].join(
    ' · ',
  );
}

/** Par may have been proven since the result was stored, or the day's puzzle been changed. */
function parOf(game: GameView, result: Result): number | null {
  return result.par ?? game.par;
}

export function starsOfResult({ game }: GameScreen, result: Result): number {
  return starsFor({ ...result, par: parOf(game, result) });
}

/** While the puzzle is played again, its win can still be seen and shared. */
export function earnedView(screen: GameScreen): unknown {
  const { active, game, controls, say } = screen;
  const { earned } = active;
  if (!earned || game.state.run.over || game.state.walkthrough || controls.mode || controls.panel)
    return nothing;
  return html`<div class="earned-result row controls" role="group" aria-label=${say('result')}>
    ${starsView(starsOfResult(screen, earned), say)}
    <p>${changingText(say('yourBest', { result: resultText(earned, say) }))}</p>
    ${buttons([shareAction(screen)], say)} ${textByHandView(screen)}
  </div>`;
}

/** The win that Share gives just now: this run's, or else the best so far. */
export function winToShare({ session, active, game, commands }: GameScreen): Result | undefined {
  if (!commands.share || session.settings.controls === 'none') return undefined;
  const { status, jumps } = game.state.run;
  return status === 'won' && jumps.length ? resultOf(game) : active.earned;
}

function shareAction(screen: GameScreen): Action | undefined {
  const win = winToShare(screen);
  return win && { label: 'share', act: () => screen.commands.share!(win), guarded: true };
}

/** With hints off, a page gives no verdict. */
function reviewAction({ game, controls }: GameScreen): Action | false {
  const { run, hintMode } = game.state;
  const act = (): unknown => controls.study('review');
  return hintMode !== 'off' && run.jumps.length > 0 && { label: 'review', act, guarded: true };
}

export function resultText({ won, pegsLeft, aided, moves }: Result, say: Say): string {
  const win = moves ? say('recordWonIn', { count: moves }) : say('recordWon');
  const result = won ? win : say('pegsLeft', { count: pegsLeft });
  return aided ? say('recordAided', { result }) : result;
}

export function newRecordText({ game, say }: GameScreen): string {
  return say(game.state.run.aided ? 'newRecordAided' : 'newRecord');
}

function recordText(screen: GameScreen): string | undefined {
  const { active, game, say } = screen;
  if (active.isNewRecord) return newRecordText(screen);
  const { record } = active;
  if (!record || !isBetter(record, resultOf(game))) return undefined;
  return say('yourBest', { result: resultText(record, say) });
}

function ownNotes({ game, say }: GameScreen): string[] {
  const { status, aided } = game.state.run;
  return status === 'won' && aided ? [say('helpEndsWithWin')] : [];
}

/** One clear next step, and what else can be done. */
function nextSteps(screen: GameScreen): Actions {
  const { session, game, host } = screen;
  const stars = starsOf(game.state.run, game.par);
  const again: Action = {
    label: stars === 2 && !host?.isRehearsal ? 'tryForPar' : 'playAgain',
    act: () => session.act((one) => one.restart()),
  };
  const share = shareAction(screen);
  const steps = host?.nextSteps(game, { again, share }) ?? ownSteps(screen, { again, share });
  return steps.map((step, i) => step && { ...step, primary: i === 0, guarded: true });
}

function ownSteps({ session, active, game }: GameScreen, { again, share }: UsualSteps): Actions {
  const { source } = active.origin;
  const act = (): void => session.newGame();
  if (session.isPastDay) return [{ label: 'todaysPuzzle', act }, undefined, share];
  if (source.type !== 'random' || isDaily(source)) return [again, undefined, share];
  const another: Action = { label: 'anotherPuzzle', act };
  const isPerfect = starsOf(game.state.run, game.par) === MAX_STARS;
  return isPerfect ? [another, undefined, share] : [again, another, share];
}

function textByHandView({ textByHand, say }: GameScreen): unknown {
  return textByHand ? textToCopy(say('shareByHand'), textByHand) : nothing;
}
