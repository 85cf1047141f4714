// Shows how a table's rows and columns were understood, and takes the teacher's corrections.
import type { Column, MarkedTable } from '../../../../src/features/marking/mark.js';
import type { Role } from '../../../../src/features/marking/roles.js';
import { type Field, find, make, onField } from '../../dom.js';

const form = find('#columns');
const details = find<HTMLDetailsElement>('#results details');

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

export function drawColumns(
  { columns, topRows, firstRow, doubts }: MarkedTable,
  challengeCount: number,
): void {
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

  find('#reading').textContent = describe(columns, firstRow);
  find('#doubts').replaceChildren(...doubts.map((text) => make('p', {}, text)));
  if (doubts.length) details.open = true;
}

function choice(name: string, label: string, options: Choice[], chosen: Role): HTMLElement {
  const select = make(
    'select',
    { name },
    ...options.map(([key, text]) => new Option(text, `${key}`)),
  );
  select.value = `${chosen}`;
  return make('label', {}, make('span', {}, label), select);
}

function describe(columns: Column[], firstRow: number): string {
  const lettersOf = (wanted: Role): string =>
    columns.flatMap(({ role, letter }) => (role === wanted ? letter : [])).join(', ');
  const [names, unused] = [lettersOf('name'), lettersOf('ignore')];
  return [
    Number.isFinite(firstRow) && `Pupils start in row ${firstRow}.`,
    names ? `Names are in column ${names}.` : 'No column has names.',
    unused && `Not used: ${unused}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
