import { type TemplateResult, html, nothing } from 'lit';
import { smallBoard } from '../../../board/small-board.js';
import { namedBoard } from '../../../core/rules/named-boards.js';
import type { Position } from '../../../core/rules/position.js';
import { type DailySeries, numberOn } from '../../../engine/daily/series.js';
import type { Special } from '../../../engine/daily/specials.js';
import { starsFor } from '../../../game/player/stars.js';
import { starsView } from '../../../game/result/stars.js';
import type { Space } from '../../../platform/element/layout-controller.js';
import type { Say } from '../../../platform/language/translator.js';
import { changingText } from '../../../platform/ui/text.js';
import type { Day } from '../days.js';
import { kindOfDay } from '../puzzle-of-day.js';

export interface Teaser {
  readonly href: string;
  readonly heading: string;
  readonly series: DailySeries;
  readonly date: string;
  /** Absent while it is being made, and before the first day. */
  readonly start: Position | undefined;
  readonly special: Special | undefined;
  /** How today has gone for this reader. */
  readonly day: Day | undefined;
  readonly streak: number;
  /** The reader takes the link. */
  follow(): void;
}

/** The frame's classes. Lengths are in `em`. */
export function teaserLayout({ width, height }: Space): string {
  if (height > 0.6 * width) return 'stacked';
  // A low box has no room for a third line.
  if (height < 4.5) return width < 30 ? 'banner low narrow' : 'banner low';
  return width >= 30 ? 'banner' : 'strip';
}

export function teaserView(teaser: Teaser, say: Say): TemplateResult {
  const { href, heading, series, date, start } = teaser;
  const empty = { board: namedBoard(series.recipe.board), pegs: 0n, goal: null };
  // Someone who is playing knows what the game is.
  const isNew = date >= series.since && !teaser.day && !teaser.streak;
  // From a frame, the link must lead the whole tab.
  return html`<a
    href=${href || nothing}
    target=${parent === window ? nothing : '_top'}
    @click=${teaser.follow}
    @auxclick=${teaser.follow}
  >
    <div class="figure">${smallBoard(start ?? empty)}</div>
    <div class="names">
      <h2 part="heading">${changingText(heading)}</h2>
      ${isNew ? html`<p class="pitch">${changingText(say('teaserPitch'))}</p>` : nothing}
      <p>${changingText(issueText(teaser, say))}</p>
    </div>
    ${date < series.since ? nothing : standingView(teaser, say)}
  </a>`;
}

function issueText({ series, date, special }: Teaser, say: Say): string {
  if (date < series.since) return say('firstDayComes', { date: new Date(series.since) });
  const number = say('dayNumber', { number: `${numberOn(series, date)}` });
  return `${number} · ${kindOfDay(date, special, say)}`;
}

function standingView({ day, streak }: Teaser, say: Say): TemplateResult {
  const state = day?.best?.won
    ? html`<b>${changingText(say('dayWon'))}</b>${starsView(starsFor(day.best), say)}`
    : html`<b class="primary" part="button">
        ${changingText(say(day?.begun ? 'teaserGoOn' : 'teaserPlay'))}
      </b>`;
  return html`<div class="standing" part="status">
    <div class="state">${state}</div>
    ${streak ? html`<p>${changingText(say('streakIs', { count: streak }))}</p>` : nothing}
  </div>`;
}
