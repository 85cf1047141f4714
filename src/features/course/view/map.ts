/** Every level as a small board with its stars. */
import { type TemplateResult, html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { circles, frame, geometry, viewBox } from '../../../board/geometry.js';
import { parseCode } from '../../../core/rules/code.js';
import { hasPeg } from '../../../core/rules/position.js';
import { starsView } from '../../../game/view/stars.js';
import { button } from '../../../platform/ui/buttons.js';
import { changingText } from '../../../platform/ui/text.js';
import type { Chapter, Level } from '../level.js';
import type { CourseScreen } from './screen.js';
import { medal } from './summit.js';
import { numberOf, titleOf } from './wording.js';

const STEPS_BY_KEY: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export function mapView(screen: CourseScreen): TemplateResult {
  const { session, heading, say } = screen;
  const won = say('levelsWon', { won: session.wonCount, count: session.levels.length });
  return html`<div
    class="map cover"
    part="map"
    @keydown=${(event: KeyboardEvent) => onKey(event, screen)}
  >
    <header>
      <div class="names">
        <h2>${changingText(heading)}</h2>
        <p class="won">${changingText(won)}</p>
      </div>
      ${button({ label: 'closeMap', act: () => screen.showMap(false) }, say)}
    </header>
    ${session.chapters.map((chapter) => chapterView(chapter, screen))}
  </div>`;
}

/** Every level is a tab stop. The arrows are a quicker way. */
function onKey(event: KeyboardEvent, screen: CourseScreen): void {
  const levels = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>('.level')];
  const here = levels.indexOf(event.target as HTMLElement);
  const step = STEPS_BY_KEY[event.key];
  if (event.key === 'Escape') screen.showMap(false);
  else if (step && here >= 0 && !event.altKey && !event.metaKey) levels[here + step]?.focus();
  else return;
  event.preventDefault();
}

function chapterView({ title, levels }: Chapter, screen: CourseScreen): TemplateResult {
  return html`${title ? html`<h3>${changingText(screen.say(title))}</h3>` : nothing}
    <ul>
      ${levels.map((level) => html`<li>${levelButton(level, screen)}</li>`)}
    </ul>`;
}

function levelButton(level: Level, screen: CourseScreen): TemplateResult {
  const { session, say } = screen;
  const number = numberOf(level, session);
  const title = titleOf(level, session, say);
  const stars = session.starsOf(level);
  return html`<button
    class="level"
    part="level"
    data-action="level-${number}"
    data-guarded
    aria-current=${level === session.opened.level ? 'step' : nothing}
    @click=${() => screen.choose(level)}
  >
    ${guard([level.puzzle], () => smallBoard(level.puzzle))}
    ${changingText(level.title ? `${number}. ${title}` : title)}
    ${level.isSummit && stars > 1 ? medal(say) : nothing}${session.isBegun(level) ? html`<em class="begun">${say('levelBegun')}</em>` : nothing}${starsView(stars, say)}
  </button>`;
}

function smallBoard(puzzle: string): TemplateResult {
  const position = parseCode(puzzle);
  const shape = geometry(position.board);
  const { points, plate } = shape;
  const pegs = points.filter((_, hole) => hasPeg(position, hole));
  const goal = points.filter((_, hole) => hole === position.goal);
  return html`<svg class="small-board" viewBox=${viewBox(frame(shape, 76))} aria-hidden="true">
    <path class="border" d=${plate} />
    <path class="face" d=${plate} />
    <path class="small-holes" d=${circles(points, 14)} />
    <path class="marble" d=${circles(pegs, 40)} />
    <path class="small-ring" d=${circles(goal, 50)} />
  </svg>`;
}
