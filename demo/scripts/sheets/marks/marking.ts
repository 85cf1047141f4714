import { LatestTask } from '../../../../src/core/latest-task.js';
import { isSameTable } from '../../../../src/features/marking/table/corrections.js';
import { announce, find, showFault } from '../../dom.js';
import { runJob } from '../../jobs/run.js';
import { inEnglish } from '../../problems.js';
import { desk } from '../desk.js';
import type { Correct } from './columns-view.js';
import { keepTable, loadTable } from './kept-table.js';
import { drawResults, shortCode, summaryOf } from './results.js';
import { enableTableFiles } from './table-file.js';

const TYPING_PAUSE_MS = 250;
const CLEAR = 'Clear the answers and their marks? They cannot be brought back.';

/** Marks what is in the field, again whenever that or the sheet on show changes. */
export function enableMarking(): void {
  const field = find<HTMLTextAreaElement>('#answers');
  const [status, results] = [find('#marks-status'), find('#results')];
  const task = new LatestTask((problem) => showNone(inEnglish(problem)));
  /** By puzzle. Undefined where the search ended without a proof. */
  const pars = new Map<string, number | undefined>();
  let { text, corrections } = loadTable();
  /** Of the sheet that the text was last marked against. */
  let sheetCode: string | undefined;

  function showNone(why = ''): void {
    results.hidden = true;
    status.textContent = '';
    showFault(field, why);
  }

  const correct: Correct = (change) => {
    corrections = change(corrections);
    mark();
  };

  function mark(pause = 0): void {
    text = field.value;
    keepTable(text, corrections);
    task.cancel();
    showFault(field);
    if (!text.trim()) return showNone();
    task.start(async (signal) => {
      await new Promise((resolve) => setTimeout(resolve, pause));
      if (signal.aborted) return;
      status.textContent = 'Marking…';
      const sheet = await desk.made();
      sheetCode = sheet?.code;
      const marks = await runJob('mark', [text, sheet, corrections], { signal });
      if ('refusal' in marks) return showNone(marks.refusal);
      const { puzzles, challenges } = marks;
      const parOf = (puzzle: string): number | undefined => pars.get(puzzle);
      const draw = (): void => drawResults(marks, puzzles.map(parOf), correct);
      status.textContent = summaryOf(marks);
      results.hidden = false;
      draw();
      const searches = challenges
        .map((index) => puzzles[index])
        .filter((puzzle) => !pars.has(puzzle))
        .map(async (puzzle) => pars.set(puzzle, await runJob('shortest', [puzzle], { signal })));
      // A search that fails only leaves no par.
      await Promise.allSettled(searches);
      if (searches.length && !signal.aborted) draw();
    });
  }

  function markNewText(pause = 0): void {
    if (!isSameTable(text, field.value)) corrections = {};
    mark(pause);
  }

  field.value = text;
  field.addEventListener('input', () => markNewText(TYPING_PAUSE_MS));
  // Rows that are pasted at the end would run into the last one.
  field.addEventListener('paste', ({ clipboardData }) => {
    const { value, selectionStart } = field;
    const isRows = /\t|\n./.test(clipboardData?.getData('text') ?? '');
    if (isRows && selectionStart === value.length && /[^\n\t]$/.test(value)) field.value += '\n';
  });
  enableTableFiles(field, markNewText, mark);
  find('#clear-answers').addEventListener('click', () => {
    if (!field.value || !confirm(CLEAR)) return;
    field.value = '';
    field.dispatchEvent(new Event('input'));
  });

  desk.addEventListener('change', async () => {
    const code = (await desk.made())?.code;
    announce(find('#against'), code ? shortCode(code) : 'none');
    if (code !== sheetCode && text.trim()) mark();
  });
  mark();
}
