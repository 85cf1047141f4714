// Shows how a table's rows and columns were understood, and takes the teacher's corrections.
import { type TemplateResult, html, noChange, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { withChallenge } from '../../../../src/features/marking/table/corrections.js';
import type { Column, MarkedTable } from '../../../../src/features/marking/table/mark-table.js';
import { findAll } from '../../dom.js';
import type { MadeSheet } from '../../jobs/jobs.js';
import type { Choices } from './kept-table.js';

type Table = MarkedTable & MadeSheet;
export type Correct = (change: (corrections: Choices) => Choices) => void;
type Choice = [value: number | null, text: string];

export function columnsView(table: Table, correct: Correct): unknown[] {
  return [namesView(table, correct), layoutView(table, correct)];
}

function namesView({ columns, names, pupils }: Table, correct: Correct): unknown {
  const possible = columns.filter(({ mayHoldNames }) => mayHoldNames);
  if (!pupils.length || (possible.length < 2 && names.length === possible.length)) return nothing;
  const onChange = (): void => {
    const ticked = findAll<HTMLInputElement>('#names input:checked');
    correct((old) => ({ ...old, names: ticked.map(({ value }) => Number(value)) }));
  };
  const box = ({ index, letter, header, samples }: Column): TemplateResult =>
    html`<label class="check">
      <input type="checkbox" value=${index} .checked=${live(names.includes(index))} />
      <span><b>${header || `Column ${letter}`}</b> <small>${samples.join(' · ')}</small></span>
    </label>`;
  return html`<fieldset id="names" class=${names.length ? '' : 'question'} @change=${onChange}>
    <legend>Which column has the pupils’ names? Tick two if a name is in two parts.</legend>
    ${possible.map(box)}
  </fieldset>`;
}

function layoutView(table: Table, correct: Correct): TemplateResult {
  const { columns, names, puzzles, topRows, firstRow } = table;
  const rows = topRows.map(({ number, sample }): Choice => [number, `Row ${number}: ${sample}`]);
  const challenges = puzzles.map((_, i): Choice => [i, `Challenge ${i + 1}`]);
  const lists = columns.map(({ index, letter, header, samples, challenge }) => {
    const choices: Choice[] = [[null, names.includes(index) ? 'Name' : 'Not used'], ...challenges];
    const choose = (chosen: number | null): void =>
      correct((old) => withChallenge(old, columns, index, chosen));
    const label = `${letter}: ${header || samples[0]}`;
    return list(`column-${index}`, label, choices, challenge, choose);
  });
  const chooseRow = (chosen: number | null): void =>
    correct((old) => ({ ...old, firstRow: chosen! }));
  // A doubt opens the lists, and only the teacher closes them.
  return html`<p id="reading">${describe(table)}</p>
    <details ?open=${table.doubts.length > 0 || noChange}>
      <summary>What each column holds</summary>
      <div class="lists">
        ${list('first-row', 'The first pupil', rows, firstRow, chooseRow)}${lists}
      </div>
    </details>`;
}

function list(
  name: string,
  label: string,
  choices: Choice[],
  chosen: number | null,
  choose: (value: number | null) => void,
): TemplateResult {
  const onChange = ({ target }: Event): void =>
    choose(choices[(target as HTMLSelectElement).selectedIndex][0]);
  const option = ([value, text]: Choice): TemplateResult =>
    html`<option value=${value ?? ''} .selected=${live(value === chosen)}>${text}</option>`;
  return html`<label>
    <span>${label}</span>
    <select name=${name} @change=${onChange}>
      ${choices.map(option)}
    </select>
  </label>`;
}

function describe({ skippedRows, challenges, puzzles }: Table): string {
  const missing = [...puzzles.keys()].filter((index) => !challenges.includes(index));
  const skipped = skippedRows.map(({ number, sample }) => `row ${number}, “${sample}”`);
  return [
    skipped.length && `Not a pupil: ${skipped.join('; ')}.`,
    missing.length && `No column: challenge ${missing.map((index) => index + 1).join(', ')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
