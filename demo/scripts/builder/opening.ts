// Where what has been published is pasted back in, and where a new series is pointed out.
import { type TemplateResult, html, nothing } from 'lit';
import { find } from '../dom.js';
import { button, pageControl, textarea } from './controls.js';
import { desk } from './desk.js';
import { readPasted } from './text/read.js';
import { isSameSeries } from './work.js';

const pasted = pageControl('pasted', 'Its tag, shortcode, iframe or link');
let refusal = '';

function decode(text: string): string {
  const markup = `<i title="${text.replaceAll('"', '&quot;')}">`;
  return find('i', new DOMParser().parseFromString(markup, 'text/html')).title;
}

function open(): void {
  const work = readPasted(pasted.value, decode);
  refusal = typeof work === 'string' ? work : '';
  if (typeof work === 'string') return desk.changed();
  pasted.value = '';
  find<HTMLDetailsElement>('#opening').open = false;
  desk.open(work);
  find('#undo').focus();
}

function undo(): void {
  desk.undo();
  find('#opening summary').focus();
}

export function startAfresh(): void {
  desk.startAfresh();
  find('#undo').focus();
}

export function openingView(): TemplateResult {
  const done = html`${desk.work.origin ? 'Opened.' : 'Started afresh.'}
  ${button('undo', 'Undo', undo, 'link')}`;
  return html`<details id="opening">
      <summary>Already on your site? Paste it here</summary>
      ${textarea(pasted)}
      <div class="actions">
        ${button('open', 'Open it', open)}
        <p id="refusal" class="warning" role="status">${refusal}</p>
      </div>
    </details>
    <p class="note" role="status">${desk.canUndo ? done : nothing}</p>`;
}

/** Whether the daily is not the one that was last pasted or copied. */
export function hasLeftSeries(): boolean {
  return !!desk.published && !isSameSeries(desk.published, desk.daily.attributes);
}

export const NEW_SERIES = 'This is a new series: a new seed or board starts every streak again.';

export function seriesView(): TemplateResult {
  const { board = '', seed = '' } = desk.published ?? {};
  const goBack = (): void => {
    desk.edit({ board, seed });
    find('[name="board"]').focus();
  };
  const words = desk.published
    ? 'This is the series that you last copied or pasted. Streaks go on.'
    : 'This is a new series. If you run one already, paste it above to keep its streaks.';
  const left = html`${NEW_SERIES} ${button('old-series', 'Back to your series', goBack, 'link')}`;
  return html`<p id="series" class=${hasLeftSeries() ? 'warning' : 'note'} role="status">
    ${hasLeftSeries() ? left : words}
  </p>`;
}
