// Shows the marks with all that the teacher should know of them, and copies or saves them.
import { type TemplateResult, html, nothing, render } from 'lit';
import { countOf } from '../../../../src/core/texts/english-count.js';
import {
  type Pars,
  describeHardest,
  describeUnread,
  marksAsText,
} from '../../../../src/features/marking/export.js';
import type { Mark } from '../../../../src/features/marking/marks.js';
import { APPEARANCE, pick } from '../../../../src/hosts/embed/query.js';
import { copyText } from '../../../../src/platform/browser/clipboard.js';
import { download } from '../../../../src/platform/browser/download.js';
import { offerToCopyByHand } from '../../copy.js';
import { find } from '../../dom.js';
import type { Marked } from '../../jobs/jobs.js';
import { LEVELS } from '../slots.js';
import { state } from '../state.js';
import { showAnswer } from './answer-board.js';
import { type Correct, columnsView } from './columns-view.js';
import { marksView } from './marks-table.js';

const NAMES_SHOWN = 8;

const [scroller, copyStatus] = [find('.scroller'), find('#copy-status')];
const byHand = find<HTMLTextAreaElement>('#marks-text');

const overflow = new ResizeObserver(() => {
  find('#more').hidden = scroller.scrollWidth <= scroller.clientWidth;
});
for (const box of [scroller, find('#marks')]) overflow.observe(box);

/** Drawing again keeps the buttons, so par can come late without taking the focus or a click. */
export function drawResults(marks: Marked, pars: Pars, correct: Correct): void {
  const open = (name: string, index: number, mark: Mark): Promise<void> =>
    showAnswer(`${name}, challenge ${index + 1}`, mark, {
      ...pick(state.settings, APPEARANCE),
      puzzle: marks.puzzles[index],
    });
  render(doubtsView(marks, correct), find('#doubts'));
  render('columns' in marks ? columnsView(marks, correct) : nothing, find('#columns'));
  render(marksView(marks, pars, open), find('#marks'));
  find('#marked').hidden = find('#keep').hidden = !marks.pupils.length;
  copyStatus.textContent = '';
  byHand.hidden = true;

  // Without the byte order mark, Excel misreads accents.
  find('#save-marks').onclick = () =>
    download('peg-solitaire-marks.csv', 'text/csv', `\ufeff${marksAsText(marks, pars, ',')}\n`);
  find('#copy-marks').onclick = async () => {
    byHand.value = marksAsText(marks, pars);
    byHand.hidden = await copyText(byHand.value);
    if (byHand.hidden) copyStatus.textContent = 'Copied. Paste it into a spreadsheet.';
    else offerToCopyByHand(byHand, copyStatus);
  };
}

export function summaryOf(marks: Marked): string {
  const { code, pupils } = marks;
  const level = LEVELS.find((level) => state.settings[level.code] === code)?.code ?? '';
  const against = `marked against ${level} sheet ${shortCode(code)}.`;
  if (!pupils.length) return `Nothing is ${code ? against : 'marked.'}`;
  const unread = describeUnread(pupils.flatMap((pupil) => pupil.marks));
  const findings = `${unread && `${unread}. `}${describeHardest(marks)}`;
  return `${countOf(pupils.length, 'pupil')} ${against} ${findings}`;
}

export function shortCode(code: string): string {
  return code.length > 30 ? `${code.slice(0, 19)}…` : code;
}

function doubtsView(marks: Marked, correct: Correct): TemplateResult[] {
  const others = ('otherSheets' in marks ? marks.otherSheets : []).map(({ code, names }) => {
    const more = names.length > NAMES_SHOWN ? ` and ${names.length - NAMES_SHOWN} more` : '';
    const who = `${names.slice(0, NAMES_SHOWN).join(', ')}${more}`;
    return html`Handed in for another sheet, ${shortCode(code)}, and not in this table: ${who}.
      <button @click=${() => correct(() => ({ chosen: code }))}>Mark that sheet</button>`;
  });
  return [...marks.doubts, ...others].map((doubt) => html`<p>${doubt}</p>`);
}
