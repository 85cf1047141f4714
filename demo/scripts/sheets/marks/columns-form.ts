// Shows how a table's rows and columns were understood, and takes the teacher's corrections.
import type { MarkedTable } from '../../../../src/features/marking/table/mark-table.js';
import type { Role } from '../../../../src/features/marking/table/roles.js';
import { type Field, find, make, onField } from '../../dom.js';

const form = find('#columns');

/** A value of a list, and its text. */
type Choice = [value: Role, text: string];

export function onFirstRowChoice(chosen: (firstRow: number) => void): void {
  onField(form, 'change', ({ name, value }) => {
    if (name === 'first-row') chosen(Number(value));
  });
}

export function onRoleChoice(chosen: (column: number, role: Role) => void): void {
  onField(form, 'change', ({ name, value }) => {
    if (!name.startsWith('column-')) return;
    const role = value === 'name' || value === 'ignore' ? value : Number(value);
    chosen(Number(name.replace('column-', '')), role);
  });
}

export function drawColumns(marks: MarkedTable, challengeCount: number): void {
  const { columns, topRows, firstRow } = marks;
  const roles: Choice[] = [
    ['ignore', 'Not used'],
    ['name', 'Name'],
    ...Array.from({ length: challengeCount }, (_, i): Choice => [i, `Challenge ${i + 1}`]),
  ];
  const rows = topRows.map(({ number, sample }): Choice => [number, `Row ${number}: ${sample}`]);
  const focused = [...form.querySelectorAll('select')].find(
    (list) => list === document.activeElement,
  );
  form.replaceChildren(
    choice('first-row', 'The first pupil', rows, firstRow),
    ...columns.map(({ index, letter, header, sample, role }) =>
      choice(`column-${index}`, `${letter}: ${header || sample}`, roles, role),
    ),
  );
  if (focused) form.querySelector<Field>(`[name="${focused.name}"]`)?.focus();

  find('#reading').textContent = describe(marks, challengeCount);
}

function choice(name: string, label: string, options: Choice[], chosen: Role): HTMLElement {
  const select = make(
    'select',
    { name },
    ...options.map(([key, text]) => new Option(text, `${key}`)),
  );
  select.value = `${chosen}`;
  return make(
    'label',
    { className: chosen === 'ignore' ? 'unused' : '' },
    make('span', {}, label),
    select,
  );
}

function describe(
  { columns, firstRow, skippedRows, challenges }: MarkedTable,
  challengeCount: number,
): string {
  const missing = [...Array(challengeCount).keys()].filter((index) => !challenges.includes(index));
  const lettersOf = (wanted: Role): string =>
    columns.flatMap(({ role, letter }) => (role === wanted ? letter : [])).join(', ');
  const [names, unused] = [lettersOf('name'), lettersOf('ignore')];
  return [
    Number.isFinite(firstRow) && `Pupils start in row ${firstRow}.`,
    names ? `Names are in column ${names}.` : 'No column has names.',
    unused && `Not used: ${unused}.`,
    skippedRows.length && `Not a pupil: row ${skippedRows.join(', ')}.`,
    missing.length && `No column: challenge ${missing.map((index) => index + 1).join(', ')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
