import { type TemplateResult, html, svg } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Say } from '../locales/translator.js';
import type { Jump } from '../rules/board.js';
import { type Position, countPegs, hasPeg } from '../rules/position.js';
import { circles, frame, geometry, goalRing, viewBox } from './geometry.js';
import { rulesText } from './rules-text.js';
import { stepsView } from './steps.js';

export interface PaperChallenge {
  start: Position;
  solution: Jump[];
  figures?: { solutions: bigint; chance: number; firstJumps: number; winningFirstJumps: number };
}

export interface Paper {
  challenges: readonly PaperChallenge[];
  heading: string;
  seed: string | null;
  solutions: boolean;
}

export const PER_PAGE = 4;

/** A board in black and white, with each hole's name in it. It needs no style sheet. */
export function diagram(position: Position, title: string): TemplateResult {
  const shape = geometry(position.board);
  const { points, plate } = shape;
  const pegs = points.filter((_, hole) => hasPeg(position, hole));
  const name = (hole: number): TemplateResult =>
    svg`<text x=${points[hole].x} y=${points[hole].y + 11} fill=${hasPeg(position, hole) ? '#fff' : '#000'}>${position.board.holes[hole].name}</text>`;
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
    <g stroke="none" font-family="Arial,sans-serif" font-size="31" text-anchor="middle">
      ${points.map((_, hole) => name(hole))}
    </g>
  </svg>`;
}

/** The sheet as it is printed. On screen, `controls` adds buttons to each start. */
export function paperView(
  paper: Paper,
  say: Say,
  controls?: (index: number) => TemplateResult,
): TemplateResult {
  const { challenges, heading, seed } = paper;
  const title = (index: number): string => say('challenge', { number: index + 1 });
  const drawing = (index: number): unknown =>
    guard([challenges[index], title(index)], () => diagram(challenges[index].start, title(index)));
  const caption = (index: number): TemplateResult =>
    html`<h3>
      ${title(index)}
      <small>${say('pegCount', { count: countPegs(challenges[index].start) })}</small>
    </h3>`;
  const header = (text: string): TemplateResult =>
    html`<div class="masthead">
      <h2>${text}</h2>
      ${seed === null ? '' : html`<p class="seed">${say('seedIs', { seed })}</p>`}
    </div>`;

  const pages = Array.from({ length: Math.ceil(challenges.length / PER_PAGE) }, (_, page) =>
    [...challenges.keys()].slice(page * PER_PAGE, (page + 1) * PER_PAGE),
  );
  const name = heading || say('heading');
  return html`${pages.map(
    (indexes) =>
      html`<div class="page">
        ${header(name)}
        <p class="rules">${rulesText(challenges[0].start, say)}</p>
        <div class=${challenges.length > 1 ? 'starts' : 'starts single'}>
          ${indexes.map(
            (index) =>
              html`<div class="start" part="challenge">
                ${caption(index)}${drawing(index)}${controls?.(index)}
                <div class="answer">
                  ${say('answer')}${Array.from({ length: challenges.length > 1 ? 3 : 8 }, () => html`<hr />`)}
                </div>
              </div>`,
          )}
        </div>
      </div>`,
  )}
  ${
    paper.solutions
      ? html`<div class="solutions">
          ${header(`${name} – ${say('solutions')}`)}
          ${challenges.map(
            ({ start, solution, figures }, index) =>
              html`<div class="solution">
                ${drawing(index)}
                <div>
                  ${caption(index)}${stepsView(start.board, solution)}${figures && html`<p>${figuresText(figures, say)}</p>`}
                </div>
              </div>`,
          )}
        </div>`
      : ''
  }`;
}

function figuresText(
  { solutions, chance, firstJumps, winningFirstJumps }: NonNullable<PaperChallenge['figures']>,
  say: Say,
): string {
  // "1 game in 2" would be too coarse for the easy ones.
  const odds =
    chance < 0.1
      ? say('randomChance', { count: Math.round(+(1 / chance).toPrecision(2)) })
      : say('randomPercent', { count: Math.round(100 * chance) });
  return [
    say('solutionCount', { count: Number(solutions) }),
    odds,
    say('firstJumps', { count: winningFirstJumps, total: firstJumps }),
  ].join(' ');
}
