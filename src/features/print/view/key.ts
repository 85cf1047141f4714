/** The pages that the teacher keeps. */
import { type TemplateResult, html, nothing } from 'lit';
import { countMoves, holesOf, movesOf } from '../../../core/rules/moves.js';
import type { Figures } from '../../../engine/difficulty/analyze.js';
import type { SheetChallenge } from '../../../engine/sheets/key-facts.js';
import { stepsView } from '../../../game/coach/steps.js';
import type { Paper } from '../../../game/parts.js';
import type { Say } from '../../../platform/language/translator.js';
import { changingText } from '../../../platform/ui/text.js';
import { caption, masthead, titleOf } from './headings.js';
import { type Entry, keyPages, roomOnPage } from './layout.js';
import { diagramView } from './picture.js';

interface Par {
  text: string;
  /** As they are written, such as `d2–d4–f4,`. */
  moves: string[];
}

export function keyView(paper: Paper, say: Say): TemplateResult {
  const { challenges } = paper;
  const heading = `${paper.heading || say('heading')} – ${say('solutions')}`;
  const pars = challenges.map((challenge) => parOf(challenge, say));
  const facts = challenges.map((challenge) => factsText(challenge, say));
  const entries = challenges.map((challenge, index): Entry => ({
    title: titleOf(paper, index, say),
    paragraphs: [[pars[index]?.text, pars[index]?.moves].flat().join(' '), facts[index]],
    jumpCount: challenge.solution.length,
  }));
  const solutionView = (index: number): TemplateResult => {
    const { start, solution } = challenges[index];
    const par = pars[index];
    return html`<div class="solution">
      ${diagramView(start, entries[index].title)}
      <div>
        ${caption(paper, index, say)}${stepsView(start.board, solution)} ${par && parView(par)}
        <p>${changingText(facts[index])}</p>
      </div>
    </div>`;
  };
  const footnote = pars.some(Boolean) ? html`<p class="footnote">${say('parNote')}</p>` : nothing;
  const pages = keyPages(entries, roomOnPage(paper, heading)).map(
    (indexes) =>
      html`<div class="key-page">
        ${masthead(paper, heading, say)}${indexes.map(solutionView)}${footnote}
      </div>`,
  );
  return html`<div class="solutions" tabindex="-1">${pages}</div>`;
}

/** The numbered solution is the seed's own. Where it is over par, a shorter one is written out. */
function parOf({ start, solution, parLine }: SheetChallenge, say: Say): Par | undefined {
  if (!parLine) return undefined;
  const count = countMoves(parLine);
  if (count === countMoves(solution)) return { text: say('parAsAbove', { count }), moves: [] };
  const moves = movesOf(parLine).map((move, index) => {
    const chain = holesOf(move)
      .map((hole) => start.board.holes[hole].name)
      .join('–');
    return index < count - 1 ? `${chain},` : chain;
  });
  return { text: say('parOtherwise', { count }), moves };
}

function parView({ text, moves }: Par): TemplateResult {
  const chains = moves.map((move) => [' ', html`<span class="move" translate="no">${move}</span>`]);
  return html`<p class="par">${changingText(text)}${chains}</p>`;
}

function factsText(
  { start, finishes, figures, hasOneSetOfJumps }: SheetChallenge,
  say: Say,
): string {
  const holes = finishes?.map((hole) => start.board.holes[hole].name);
  const sentences = [
    holes && say('lastPegOn', { count: holes.length, holes: holes.join(', ') }),
    figures && say('solutionCount', { count: Number(figures.solutions) }),
    hasOneSetOfJumps && figures!.solutions > 1n && say('sameJumps'),
    figures && oddsText(figures, say),
    figures && say('firstJumps', { count: figures.winningFirstJumps, total: figures.firstJumps }),
  ];
  return sentences.filter(Boolean).join(' ');
}

function oddsText({ chance }: Figures, say: Say): string {
  // "1 game in 2" would be too coarse for the easy ones.
  return chance < 0.1
    ? say('randomChance', { count: Math.round(Number((1 / chance).toPrecision(2))) })
    : say('randomPercent', { count: Math.round(100 * chance) });
}
