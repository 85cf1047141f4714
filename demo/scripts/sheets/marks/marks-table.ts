import { countOf } from '../../../../src/core/texts/english-count.js';
import {
  type Pars,
  describeMark,
  describeTotal,
  describeUnread,
} from '../../../../src/features/marking/export.js';
import { type Mark, type Marks, hardestOf } from '../../../../src/features/marking/marks.js';
import type { Column } from '../../../../src/features/marking/table/mark-table.js';
import { find, make } from '../../dom.js';
import type { PupilAnswer } from './answer-board.js';

const SIGNS = { solved: '✓', wrong: '✗', unfinished: '…', unread: '?' };
const AT_PAR = '★';

/**
 * Draws a pupil to a row and a challenge to a column. Gives a function that adds each challenge's
 * par in place, because that comes later and must not take the focus away.
 */
export function drawMarks(
  all: Marks,
  columns: Column[],
  open: (answer: PupilAnswer) => void,
): (pars: Pars) => void {
  const { challenges, pupils } = all;
  const hardest = hardestOf(all);
  const table = find('#marks');
  const parNotes = challenges.map(() => make('small', {}));
  const heads = challenges.map((challenge, i) => {
    const { letter } = columns.find((column) => column.challenge === challenge) ?? {};
    const source = make('small', {}, letter ? `column ${letter}` : '');
    return make('th', { scope: 'col' }, `Challenge ${challenge + 1} `, source, ' ', parNotes[i]);
  });
  const wins: { cell: HTMLElement; moves: number; aided?: boolean; challenge: number }[] = [];
  const rows = pupils.map(({ name, marks }) => {
    const cells = marks.map((mark, i) => {
      const cell = cellOf(mark, (played) => open({ name, challenge: challenges[i], ...played }));
      if (mark.kind === 'solved') wins.push({ cell, ...mark, challenge: challenges[i] });
      return cell;
    });
    const total = totalOf(marks);
    return make('tr', {}, make('th', { scope: 'row', dir: 'auto' }, name), total, ...cells);
  });
  const totals = challenges.map((_, i) => {
    const column = pupils.map(({ marks }) => marks[i]);
    return totalOf(column, hardest.includes(i));
  });
  const [nameHead, solvedHead] = ['Name', 'Solved'].map((it) => make('th', { scope: 'col' }, it));
  const totalHead = make('th', { scope: 'row', colSpan: 2 }, 'Solved by');
  table.replaceChildren(
    make('thead', {}, make('tr', {}, nameHead, solvedHead, ...heads)),
    make('tbody', {}, ...rows),
    make('tfoot', {}, make('tr', {}, totalHead, ...totals)),
  );

  return (pars) => {
    challenges.forEach((challenge, i) => {
      parNotes[i].textContent = pars[challenge] ? `par ${pars[challenge]}` : '';
    });
    for (const { cell, moves, aided, challenge } of wins) {
      const par = pars[challenge];
      if (!par) continue;
      const over = moves - par;
      find('small', cell).textContent = over ? `${over} over par` : 'at par';
      if (!over && !aided) find('.sign', cell).textContent = AT_PAR;
    }
  };
}

function totalOf(marks: Mark[], isHardest = false): HTMLElement {
  const notes = [isHardest ? 'the hardest' : '', describeUnread(marks)].filter(Boolean);
  return make('td', {}, describeTotal(marks), ...notes.map((it) => make('small', {}, ` ${it}`)));
}

function cellOf(
  mark: Mark,
  open: (played: Pick<PupilAnswer, 'answer' | 'lostAt'>) => void,
): HTMLElement {
  if (mark.kind === 'blank') return make('td', { className: 'blank' }, describeMark(mark));
  const sign = make('span', { className: 'sign' }, SIGNS[mark.kind]);
  sign.setAttribute('aria-hidden', 'true');
  const detail = make('small', {}, detailOf(mark));
  const text = make('span', {}, describeMark(mark), ' ', detail);
  const onclick = (): void => open(mark);
  return make('td', {}, make('button', { className: mark.kind, onclick }, sign, text));
}

function detailOf(mark: Mark): string {
  if ('reason' in mark) return mark.reason;
  return 'lostAt' in mark && mark.lostAt ? `${countOf(mark.pegsLeft, 'peg')} left` : '';
}
