/** The card that a run ends on. */
import { type TemplateResult, html, nothing } from 'lit';
import { MAX_STARS, isClassicFinish, isFullBoardUnaided, starsOf } from '../game/stars.js';
import { isDaily } from '../generator/settings.js';
import { recordKey } from '../progress/records.js';
import { countPegs } from '../rules/position.js';
import { type Action, type Actions, buttons } from './buttons.js';
import type { GameScreen } from './game-screen.js';
import { puzzleName } from './puzzle-name.js';
import { resultText } from './records.js';
import { challengeText } from './seed.js';
import { changingText } from './text.js';

const STAR = 'm12 2 3 6.5 7 .9-5.2 4.8 1.4 7L12 17.7 5.8 21.2l1.4-7L2 9.4l7-.9z';

export function hasResult({ session, game, controls }: GameScreen): boolean {
  const { run, walkthrough } = game.state;
  const hasEnded = run.over && (run.jumps.length > 0 || run.facts.finished);
  return hasEnded && !walkthrough && !controls.editor && session.settings.controls !== 'none';
}

export function resultView(screen: GameScreen): TemplateResult {
  const { game, controls, say } = screen;
  const { run } = game.state;
  const line = (text: string | undefined, classes: string): unknown =>
    text ? html`<p class=${classes}>${changingText(text)}</p>` : nothing;
  const classes = isFullBoardUnaided(run) ? 'result grand controls' : 'result controls';
  return html`<div
    id="result"
    class=${classes}
    part="result"
    role="group"
    aria-label=${say('result')}
  >
    ${run.status === 'won' ? starsView(screen) : nothing} ${line(headline(screen), 'headline')}
    ${line(score(screen), 'score')} ${line(recordText(screen), 'record')}
    <div class="row">${buttons(nextSteps(screen), say)}</div>
    ${controls.textToShare ? textToShareView(controls.textToShare, screen) : nothing}
  </div>`;
}

/** What was achieved, the greatest feat first. */
function headline({ game, say }: GameScreen): string {
  const { run } = game.state;
  if (run.status !== 'won') {
    return say('finished', { pegsLeft: say('pegsLeft', { count: countPegs(run.position) }) });
  }
  if (!run.aided && run.moves === game.par) return say('wonAtPar');
  if (!isFullBoardUnaided(run)) return say('won');
  return say(isClassicFinish(run) ? 'wonInCentre' : 'wonFullBoard');
}

/** "21 moves · par 18 · without help" */
export function score({ game, say }: GameScreen): string {
  const { run } = game.state;
  const moves = say('moveCount', { count: run.moves });
  const par = game.par === null || run.status !== 'won' ? [] : [say('parIs', { count: game.par })];
  return [moves, ...par, say(run.aided ? 'withHelp' : 'withoutHelp')].join(' · ');
}

function recordText({ round, game, say }: GameScreen): string | undefined {
  if (round.isNewRecord) return say(game.state.run.aided ? 'newRecordAided' : 'newRecord');
  const { record } = round;
  return record && say('yourBest', { result: resultText(record, say) });
}

function starsView({ game, say }: GameScreen): TemplateResult {
  const count = starsOf(game.state.run, game.par);
  const star = (_: unknown, i: number): TemplateResult =>
    html`<svg class=${i < count ? 'earned' : ''} viewBox="0 0 24 24"><path d=${STAR} /></svg>`;
  return html`<div class="stars" role="img" aria-label=${say('starCount', { count })}>
    ${Array.from({ length: MAX_STARS }, star)}
  </div>`;
}

/** One clear next step, and what else can be done. */
function nextSteps(screen: GameScreen): Actions {
  const { session, round, game, commands } = screen;
  const { source } = round.origin;
  const stars = starsOf(game.state.run, game.par);
  const again: Action = {
    label: stars === 2 ? 'tryForPar' : 'playAgain',
    act: () => session.act((one) => one.restart()),
  };
  const hasOthers = session.isPastDay || (source.type === 'random' && !isDaily(source));
  const another: Action = {
    label: session.isPastDay ? 'todaysPuzzle' : 'anotherPuzzle',
    act: () => session.newGame(),
  };
  const movesOn = hasOthers && (stars === MAX_STARS || session.isPastDay);
  const share = commands.share;
  return [
    { ...(movesOn ? another : again), primary: true, guarded: true },
    hasOthers && !movesOn && { ...another, guarded: true },
    share && stars > 0 && { label: 'share', act: () => share(sharedText(screen)), guarded: true },
  ];
}

/** Says which puzzle and how well, but shows no jump. */
function sharedText(screen: GameScreen): string {
  const { round, game, say } = screen;
  const { run } = game.state;
  const stars = starsOf(run, game.par);
  return [
    `${say('heading')} · ${challengeText(screen) ?? puzzleName(recordKey(round.recipe, run.start), say)}`,
    `${'★'.repeat(stars).padEnd(MAX_STARS, '☆')} ${score(screen)}`,
  ].join('\n');
}

function textToShareView(text: string, { say }: GameScreen): TemplateResult {
  const selectAll = ({ target }: Event): void => (target as HTMLTextAreaElement).select();
  return html`<label>
    ${say('shareByHand')}<textarea readonly rows="4" .value=${text} @focus=${selectAll}></textarea>
  </label>`;
}
