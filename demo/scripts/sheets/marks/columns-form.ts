// Shows how a table's rows and columns were understood, and takes the teacher's corrections.
import { make } from '../../dom.js';

const form = document.querySelector('#columns');
const details = form.closest('details');

/** Calls back with `{ firstRow }`, or with `{ column, role }`. */
export function onColumnChoice(correct) {
  form.addEventListener('change', ({ target: { name, value } }) => {
    if (name === 'first-row') return correct({ firstRow: Number(value) });
    const role = /^\d+$/.test(value) ? Number(value) : value;
    correct({ column: Number(name.replace('column-', '')), role });
  });
}

export function drawColumns({ columns, topRows, firstRow, doubts }, challengeCount) {
  const roles = [
    ['ignore', 'Not used'],
    ['name', 'Name'],
    ...Array.from({ length: challengeCount }, (_, i) => [i, `Challenge ${i + 1}`]),
  ];
  const rows = topRows.map(({ number, sample }) => [number, `Row ${number}: ${sample}`]);
  const focused = form.contains(document.activeElement) && document.activeElement.name;
  form.replaceChildren(
    choice('first-row', 'The first pupil', rows, firstRow),
    ...columns.map(({ index, letter, header, sample, role }) =>
      choice(`column-${index}`, `${letter}: ${header || sample}`, roles, role),
    ),
  );
  if (focused) form.elements[focused]?.focus();

  document.querySelector('#reading').textContent = describe(columns, firstRow);
  document.querySelector('#doubts').replaceChildren(...doubts.map((text) => make('p', {}, text)));
  if (doubts.length) details.open = true;
}

function choice(name, label, options, chosen) {
  const select = make('select', { name }, ...options.map(([key, text]) => new Option(text, key)));
  select.value = chosen;
  return make('label', {}, make('span', {}, label), select);
}

function describe(columns, firstRow) {
  const lettersOf = (wanted) =>
    columns.flatMap(({ role, letter }) => (role === wanted ? letter : [])).join(', ');
  const [names, unused] = ['name', 'ignore'].map(lettersOf);
  return [
    Number.isFinite(firstRow) && `Pupils start in row ${firstRow}.`,
    names ? `Names are in column ${names}.` : 'No column has names.',
    unused && `Not used: ${unused}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
