import { LatestTask } from '../../../../src/core/latest-task.js';
import { countOf, marksAsText } from '../../../../src/features/marking/export.js';
import type { MarkedTable } from '../../../../src/features/marking/mark.js';
import { type Corrections, withRole } from '../../../../src/features/marking/roles.js';
import { copyText } from '../../../../src/platform/browser/clipboard.js';
import { offerToCopyByHand } from '../../copy.js';
import { find, showFault } from '../../dom.js';
import { runJob } from '../../jobs/run.js';
import { inEnglish } from '../../problems.js';
import type { Desk, MadeSheet } from '../desk.js';
import type { PageState } from '../state.js';
import { showAnswer } from './answer-board.js';
import { drawColumns, onFirstRowChoice, onRoleChoice } from './columns-form.js';
import { keepTable, loadTable } from './kept-table.js';
import { drawMarks } from './marks-table.js';
import { findPars, parsOf } from './pars.js';
import { onTableFile } from './table-file.js';

const TYPING_PAUSE_MS = 250;

/** Marks the table in the field against the sheet on show, again whenever either changes. */
export class Marking {
  readonly #field = find<HTMLTextAreaElement>('#answers');
  readonly #status = find('#marks-status');
  readonly #results = find('#results');
  readonly #task = new LatestTask((problem) => this.#refuse(inEnglish(problem)));
  readonly #state: PageState;
  readonly #desk: Desk;
  #corrections: Corrections;
  #sheet: MadeSheet | undefined;
  #marks: MarkedTable | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(state: PageState, desk: Desk) {
    this.#state = state;
    this.#desk = desk;
    const { text, corrections } = loadTable();
    this.#field.value = text;
    this.#corrections = corrections;

    this.#field.addEventListener('input', (event) => this.#typed(event));
    find('#clear-answers').addEventListener('click', () => this.#take(''));
    onTableFile(
      (text) => this.#take(text),
      (why) => showFault(this.#field, why),
    );
    onFirstRowChoice((firstRow) => this.#correct({ ...this.#corrections, firstRow }));
    onRoleChoice((column, role) =>
      this.#correct(withRole(this.#corrections, this.#marks?.columns ?? [], column, role)),
    );
    find('#copy-marks').addEventListener('click', () => this.#copy());
    desk.addEventListener('change', () => this.#followSheet());
    this.#followSheet();
  }

  #typed(event: Event): void {
    // A mended cell leaves the columns as they were. A pasted table may not.
    const isPaste = event instanceof InputEvent && event.inputType === 'insertFromPaste';
    if (isPaste || !this.#field.value) this.#corrections = {};
    keepTable(this.#field.value, this.#corrections);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#mark(), TYPING_PAUSE_MS);
  }

  #take(text: string): void {
    this.#field.value = text;
    this.#correct({});
  }

  #correct(corrections: Corrections): void {
    this.#corrections = corrections;
    keepTable(this.#field.value, corrections);
    this.#mark();
  }

  async #followSheet(): Promise<void> {
    const sheet = await this.#desk.shown();
    if (sheet && sheet.code === this.#sheet?.code) return;
    this.#sheet = sheet;
    this.#mark();
  }

  #mark(): void {
    const text = this.#field.value;
    const sheet = this.#sheet;
    this.#task.cancel();
    showFault(this.#field);
    if (!text.trim()) return this.#showNone('');
    if (!sheet) return this.#showNone('There is no sheet to mark against. Type its code.');

    this.#status.textContent = 'Marking…';
    this.#task.start(async (signal) => {
      const marks = await runJob('mark', [text, sheet.puzzles, this.#corrections], { signal });
      if ('refusal' in marks) this.#refuse(marks.refusal);
      else await this.#show(marks, sheet, signal);
    });
  }

  #refuse(why: string): void {
    this.#showNone('');
    showFault(this.#field, why);
  }

  #showNone(status: string): void {
    this.#marks = undefined;
    this.#results.hidden = true;
    this.#status.textContent = status;
  }

  async #show(
    marks: MarkedTable,
    { code, puzzles }: MadeSheet,
    signal: AbortSignal,
  ): Promise<void> {
    this.#marks = marks;
    const pupils = countOf(marks.pupils.length, 'pupil');
    const level = this.#state.shown.label.toLowerCase();
    const shortCode = code.length > 30 ? `${code.slice(0, 19)}…` : code;
    this.#status.textContent = `${pupils} marked against ${level} sheet ${shortCode}.`;
    this.#results.hidden = false;
    find('#copy-status').textContent = '';
    find('#marks-text').hidden = true;
    drawColumns(marks, puzzles.length);

    const drawPars = drawMarks(marks, (answer) =>
      showAnswer(answer, puzzles[answer.challenge], this.#state.settings),
    );
    drawPars(parsOf(puzzles));
    const hasNews = await findPars(
      marks.challenges.map((index) => puzzles[index]),
      signal,
    );
    if (hasNews && !signal.aborted) drawPars(parsOf(puzzles));
  }

  async #copy(): Promise<void> {
    if (!this.#marks || !this.#sheet) return;
    const text = marksAsText(this.#marks, parsOf(this.#sheet.puzzles));
    const status = find('#copy-status');
    if (await copyText(text)) {
      status.textContent = 'Copied. Paste it into a spreadsheet.';
      return;
    }
    const field = find<HTMLTextAreaElement>('#marks-text');
    field.hidden = false;
    field.value = text;
    offerToCopyByHand(field, status);
  }
}
