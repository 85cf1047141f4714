import { type TemplateResult, html, svg } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Figures } from '../generator/analyze.js';
import type { SheetChallenge } from '../generator/key-facts.js';
import type { Say } from '../locales/translator.js';
import { type Position, countPegs, hasPeg } from '../rules/position.js';
import { circles, frame, geometry, goalRing, viewBox } from './geometry.js';
import { rulesText } from './rules-text.js';
import { seedText } from './seed.js';
import { stepsView } from './steps.js';
import { changingText } from './text.js';

export interface PaperChallenge extends SheetChallenge {
  /** An author's own, from `puzzles`. */
  title?: string;
  text?: string;
}

export interface Paper {
  challenges: readonly PaperChallenge[];
  heading: string;
  seed: string | null;
  /** What makes the whole sheet again. */
  code: string | null;
  solutions: boolean;
  /** 4 if absent. */
  perPage?: 1 | 2 | 4;
  /** The number of the first challenge, where that is not 1. */
  firstNumber?: number;
}

export const PER_PAGE = 4;
const ANSWER_LINES = 3;
const ANSWER_LINES_WHEN_ALONE = 8;

/** A board in black and white, with each hole's name in it. It needs no style sheet. */
export function diagram(position: Position, title: string): TemplateResult {
  const shape = geometry(position.board);
  const { points, plate } = shape;
  const pegs = points.filter((_, hole) => hasPeg(position, hole));
  const names = points.map(({ x, y }, hole) => {
    const colour = hasPeg(position, hole) ? '#fff' : '#000';
    return svg`<text x=${x} y=${y + 11} fill=${colour}>${position.board.holes[hole].name}</text>`;
  });
  return html`<svg
    viewBox=${viewBox(frame(shape, 68))}
    role="img"
    fill="none"
    stroke="#000"
    stroke-width="3"
    stroke-linecap="round"
  >
    <title>${title}</title>
    <path d=${plate} stroke-width="132" />
    <path d=${plate} stroke-width="126" stroke="#fff" />
    <path d=${position.board.lattice === 'diagonal' ? shape.lines : ''} stroke-width="1" />
    <path d=${circles(points, 30)} fill="#fff" stroke-width="2" />
    <path d=${circles(pegs, 35)} fill="#000" />
    <path d=${goalRing(shape, position.goal)} stroke-width="4" />
    <g stroke="none" font-family="Arial,sans-serif" font-size="31" text-anchor="middle">${names}</g>
  </svg>`;
}

/** The sheet as it is printed. On screen, each start also has its controls. */
export function paperView(
  paper: Paper,
  say: Say,
  onScreen?: { opened: number | undefined; controls(index: number): TemplateResult },
): TemplateResult {
  const { challenges, seed } = paper;
  const heading = paper.heading || say('heading');
  const isAlone = challenges.length === 1;
  const answerLines = isAlone ? ANSWER_LINES_WHEN_ALONE : ANSWER_LINES;
  const start = (index: number): TemplateResult =>
    html`<div class="start ${index === onScreen?.opened ? 'opened' : ''}" part="challenge">
      ${caption(challenges[index], index, say)}${drawing(challenges[index], index, say)}
      ${onScreen?.controls(index)}${answerSpace(answerLines, say)}
    </div>`;
  const page = (indexes: number[]): TemplateResult =>
    html`<div class="page">
      ${masthead(heading, seed, say)}
      <p class="rules">${changingText(rulesText(challenges[0].start, say))}</p>
      <div class=${isAlone ? 'starts single' : 'starts'}>${indexes.map(start)}</div>
    </div>`;
  const pages = indexesByPage(challenges).map(page);
  return html`${pages}${paper.solutions ? solutionsView(paper, heading, say) : ''}`;
}

function indexesByPage(challenges: readonly PaperChallenge[]): number[][] {
  const indexes = [...challenges.keys()];
  const pages: number[][] = [];
  for (let first = 0; first < indexes.length; first += PER_PAGE) {
    pages.push(indexes.slice(first, first + PER_PAGE));
  }
  return pages;
}

function masthead(heading: string, seed: string | null, say: Say): TemplateResult {
  return html`<div class="masthead">
    <h2>${changingText(heading)}</h2>
    ${seed === null ? '' : html`<p class="seed">${changingText(seedText(seed, say))}</p>`}
  </div>`;
}

function titleOf(index: number, say: Say): string {
  return say('challenge', { number: index + 1 });
}

function caption({ start }: PaperChallenge, index: number, say: Say): TemplateResult {
  return html`<h3>
    ${titleOf(index, say)}
    <small>${changingText(say('pegCount', { count: countPegs(start) }))}</small>
  </h3>`;
}

/** Guarded, since a long sheet has many diagrams and they seldom change. */
function drawing(challenge: PaperChallenge, index: number, say: Say): unknown {
  const title = titleOf(index, say);
  return guard([challenge, title], () => diagram(challenge.start, title));
}

function answerSpace(lineCount: number, say: Say): TemplateResult {
  const lines = Array.from({ length: lineCount }, () => html`<hr />`);
  return html`<div class="answer">${say('answer')}${lines}</div>`;
}

function solutionsView({ challenges, seed }: Paper, heading: string, say: Say): TemplateResult {
  return html`<div class="solutions" tabindex="-1">
    ${masthead(`${heading} – ${say('solutions')}`, seed, say)}
    ${challenges.map((challenge, index) => solutionView(challenge, index, say))}
  </div>`;
}

function solutionView(challenge: PaperChallenge, index: number, say: Say): TemplateResult {
  const { start, solution, figures } = challenge;
  return html`<div class="solution">
    ${drawing(challenge, index, say)}
    <div>
      ${caption(challenge, index, say)}${stepsView(start.board, solution)}
      ${figures && html`<p>${changingText(figuresText(figures, say))}</p>`}
    </div>
  </div>`;
}

function figuresText(
  { solutions, chance, firstJumps, winningFirstJumps }: Figures,
  say: Say,
): string {
  // "1 game in 2" would be too coarse for the easy ones.
  const odds =
    chance < 0.1
      ? say('randomChance', { count: Math.round(Number((1 / chance).toPrecision(2))) })
      : say('randomPercent', { count: Math.round(100 * chance) });
  return [
    say('solutionCount', { count: Number(solutions) }),
    odds,
    say('firstJumps', { count: winningFirstJumps, total: firstJumps }),
  ].join(' ');
}
