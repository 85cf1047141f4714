/** Every level as a small board with its stars. */
import { type TemplateResult, html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { smallBoard } from '../../../board/small-board.js';
import { parseCode } from '../../../core/rules/code.js';
import { starsView } from '../../../game/result/stars.js';
import { CLOSE, button } from '../../../platform/ui/buttons.js';
import { changingText } from '../../../platform/ui/text.js';
import type { Chapter, Level } from '../level.js';
import { type CourseScreen, numberOf, titleOf } from './screen.js';
import { medal } from './summit.js';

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
      <div>
        <h2>${changingText(heading)}</h2>
        <p class="won">${changingText(won)}</p>
      </div>
      ${button({ label: 'closeMap', look: 'icon', icon: CLOSE, act: () => screen.showMap(false) }, say)}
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
    class="level ${stars ? '' : 'to-win'}"
    part="level"
    data-action="level-${number}"
    data-guarded
    aria-current=${level === session.opened.level ? 'step' : nothing}
    @click=${() => screen.choose(level)}
  >
    ${guard([level.puzzle], () => smallBoard(parseCode(level.puzzle)))}
    ${changingText(level.title ? `${number}. ${title}` : title)}
    ${level.isSummit && stars > 1 ? medal(say) : nothing}${session.isBegun(level) ? html`<em class="begun">${say('levelBegun')}</em>` : nothing}${starsView(stars, say)}
  </button>`;
}
