import { type TemplateResult, html, nothing } from 'lit';
import { SPACING, circles, geometry, viewBox } from '../../../board/geometry.js';
import { type Position, hasPeg } from '../../../core/rules/position.js';
import { MAX_STARS, starsFor } from '../../../game/player/stars.js';
import { STAR } from '../../../game/result/stars.js';
import type { MessageKey } from '../../../locales/en.js';
import { changingText } from '../../../platform/ui/text.js';
import type { Day } from '../days.js';
import { type DailyScreen, dateText } from './screen.js';

/** The four things that a day can be, and the sign beside its number. */
const SIGNS = {
  unplayed: '',
  begun: 'M4 13h.01M12 13h.01M20 13h.01',
  won: 'm4 13 6 6L20 6',
  'at-par': STAR,
};

const SPOKEN_BY_STARS: MessageKey[] = ['dayLost', 'dayAided', 'dayWon', 'dayAtPar'];
const PEG_RADIUS = 0.42 * SPACING;
/** A smaller figure is not enlarged, so that pegs look alike from day to day. */
const LEAST_FIGURE = 6 * SPACING;

function stateOf(day: Day | undefined): keyof typeof SIGNS {
  if (day?.best?.won) return starsFor(day.best) === MAX_STARS ? 'at-par' : 'won';
  return day?.best || day?.begun ? 'begun' : 'unplayed';
}

/** Words need no legend, so they can tell more than the signs do. */
function spokenState(day: Day | undefined): MessageKey {
  if (day?.best?.won && !day.counts) return 'dayWonLater';
  if (day?.best) return SPOKEN_BY_STARS[starsFor(day.best)];
  return day?.begun ? 'dayBegun' : 'dayUnplayed';
}

/** The pegs alone, in the middle of a square. */
function figureView(figure: Position | undefined): TemplateResult {
  if (!figure) return html`<span class="figure"></span>`;
  const pegs = geometry(figure.board).points.filter((_, hole) => hasPeg(figure, hole));
  const [xs, ys] = [pegs.map(({ x }) => x), pegs.map(({ y }) => y)];
  const [left, right] = [Math.min(...xs), Math.max(...xs)];
  const [top, bottom] = [Math.min(...ys), Math.max(...ys)];
  const size = Math.max(right - left + SPACING, bottom - top + SPACING, LEAST_FIGURE);
  const [x, y] = [(left + right - size) / 2, (top + bottom - size) / 2];
  const box = viewBox({ x, y, width: size, height: size });
  return html`<svg class="figure" viewBox=${box} aria-hidden="true">
    <path d=${circles(pegs, PEG_RADIUS)} />
  </svg>`;
}

const numberOf = (date: string): TemplateResult => changingText(`${Number(date.slice(-2))}`);

/** A day that can be opened. */
export function dayButton(
  screen: DailyScreen,
  date: string,
  figure: Position | undefined,
  isTabStop: boolean,
): TemplateResult {
  const { session, say, language } = screen;
  const day = session.days.get(date);
  const state = stateOf(day);
  const sign = html`<svg class="sign" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${SIGNS[state]} />
  </svg>`;
  return html`<button
    class="day ${state}"
    part="day"
    data-date=${date}
    data-action="day-${date}"
    tabindex=${isTabStop ? 0 : -1}
    aria-label="${dateText(date, 'full', language)}: ${say(spokenState(day))}"
    aria-current=${date === session.date ? 'date' : nothing}
    @click=${() => screen.openDay(date)}
  >
    ${figureView(figure)}
    <span class="caption">${numberOf(date)}${SIGNS[state] ? sign : nothing}</span>
  </button>`;
}

/** A day that lies outside the series. */
export function closedDay(date: string): TemplateResult {
  return html`<span class="closed" aria-hidden="true">
    ${figureView(undefined)}<span class="caption">${numberOf(date)}</span>
  </span>`;
}
