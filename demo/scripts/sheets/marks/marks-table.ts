import { type TemplateResult, html, nothing } from 'lit';
import { type Pars, describeMark, describeTotal } from '../../../../src/features/marking/export.js';
import { type Mark, countUnread, hardestOf } from '../../../../src/features/marking/marks.js';
import type { Marked } from '../../jobs/jobs.js';

const SIGNS = { solved: '✓', wrong: '✗', unfinished: '', unread: '' };

/** Opens a pupil's mark for the challenge of that index. */
type Open = (name: string, challenge: number, mark: Mark) => void;

/** A pupil to a row and a challenge to a column. */
export function marksView(all: Marked, pars: Pars, open: Open): TemplateResult {
  const { challenges, pupils } = all;
  const hardest = hardestOf(all);
  const heads = challenges.map(
    (index) =>
      html`<th scope="col">Challenge ${index + 1}${note(pars[index] && `par ${pars[index]}`)}</th>`,
  );
  const totals = challenges.map((_, place) => {
    const column = pupils.map(({ marks }) => marks[place]);
    return totalView(column, hardest.includes(place));
  });
  const rows = pupils.map(({ name, marks }) => {
    const cells = challenges.map((index, place) =>
      markView(marks[place], pars[index], () => open(name, index, marks[place])),
    );
    return html`<tr>
      <th scope="row" dir="auto">${name}</th>
      ${totalView(marks)}${cells}
    </tr>`;
  });
  return html`<thead>
      <tr>
        <th scope="col">Name</th>
        <th scope="col">Solved</th>
        ${heads}
      </tr>
      <tr class="totals">
        <th scope="row" colspan="2">Solved by</th>
        ${totals}
      </tr>
    </thead>
    <tbody>
      ${rows}
    </tbody>`;
}

function note(text: string | false | 0 | undefined): unknown {
  return text ? html` <small>${text}</small>` : nothing;
}

function totalView(marks: Mark[], isHardest = false): TemplateResult {
  const unread = countUnread(marks);
  const notes = [isHardest && 'the hardest', unread && `${unread} to check`].map(note);
  return html`<td class="total">${describeTotal(marks)}${notes}</td>`;
}

/** The first word says how it went, and the rest stands under it. */
function markView(mark: Mark, par: number | undefined, open: () => void): TemplateResult {
  if (mark.kind === 'blank') return html`<td class="blank">${describeMark(mark)}</td>`;
  const [verdict, ...rest] = describeMark(mark).split(' ');
  const isAtPar = mark.kind === 'solved' && !mark.aided && mark.moves === par;
  const sign = isAtPar
    ? html`<span role="img" aria-label="At par:">★</span>`
    : html`<span aria-hidden="true">${SIGNS[mark.kind]}</span>`;
  return html`<td>
    <button class=${mark.kind} title=${'reason' in mark ? mark.reason : nothing} @click=${open}>
      ${sign} ${verdict}${note(rest.join(' '))}
    </button>
  </td>`;
}
