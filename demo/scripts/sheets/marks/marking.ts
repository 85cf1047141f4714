import { LatestTask } from '../../../../src/core/latest-task.js';
import { countOf } from '../../../../src/core/texts/english-count.js';
import {
  describeHardest,
  describeUnread,
  marksAsText,
} from '../../../../src/features/marking/export.js';
import { isSameTable } from '../../../../src/features/marking/table/corrections.js';
import { copyText } from '../../../../src/platform/browser/clipboard.js';
import { download } from '../../../../src/platform/browser/download.js';
import { offerToCopyByHand } from '../../copy.js';
import { find, make, showFault } from '../../dom.js';
import type { MadeSheet, Marked } from '../../jobs/jobs.js';
import { runJob } from '../../jobs/run.js';
import { inEnglish } from '../../problems.js';
import type { Desk } from '../desk.js';
import type { PageState } from '../state.js';
import { showAnswer } from './answer-board.js';
import { drawColumns } from './columns-form.js';
import { type Choices, keepTable, loadTable } from './kept-table.js';
import { drawMarks } from './marks-table.js';
import { otherSheetNote, shortCode } from './other-sheets.js';
import { findPars, parsOf } from './pars.js';
import { offerReadings, onOtherReading, onTableFile } from './table-file.js';

const TYPING_PAUSE_MS = 250;

/** Marks what is in the field, again whenever that or the sheet on show changes. */
export class Marking {
  readonly #field = find<HTMLTextAreaElement>('#answers');
  readonly #status = find('#marks-status');
  readonly #results = find('#results');
  readonly #task = new LatestTask((problem) => this.#refuse(inEnglish(problem)));
  readonly #state: PageState;
  readonly #desk: Desk;
  /** The text that the corrections were last true of. */
  #text: string;
  #corrections: Choices;
  #sheet: MadeSheet | undefined;
  #marks: Marked | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(state: PageState, desk: Desk) {
    this.#state = state;
    this.#desk = desk;
    const { text, corrections } = loadTable();
    this.#field.value = text;
    this.#text = text;
    this.#corrections = corrections;

    this.#field.addEventListener('input', () => this.#typed());
    this.#field.addEventListener('paste', (event) => this.#startLineFor(event));
    find('#clear-answers').addEventListener('click', () => this.#take(''));
    onTableFile(
      (text) => this.#take(text),
      (why) => showFault(this.#field, why),
    );
    onOtherReading((change) => {
      this.#field.value = change(this.#field.value);
      this.#correct(this.#corrections);
    });
    find('#save-marks').addEventListener('click', () => this.#save());
    find('#copy-marks').addEventListener('click', () => this.#copy());
    desk.addEventListener('change', () => this.#followSheet());
    this.#followSheet();
  }

  /** Rows that are pasted at the end would run into the last one. */
  #startLineFor({ clipboardData }: ClipboardEvent): void {
    const { value, selectionStart } = this.#field;
    const isRows = /\t|\n./.test(clipboardData?.getData('text') ?? '');
    if (isRows && selectionStart === value.length && /[^\n\t]$/.test(value))
      this.#field.value += '\n';
  }

  #typed(): void {
    this.#keep(this.#correctionsStillTrue);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#mark(), TYPING_PAUSE_MS);
  }

  #take(text: string): void {
    this.#field.value = text;
    this.#correct(this.#correctionsStillTrue);
  }

  get #correctionsStillTrue(): Choices {
    return isSameTable(this.#text, this.#field.value) ? this.#corrections : {};
  }

  #correct(corrections: Choices): void {
    this.#keep(corrections);
    this.#mark();
  }

  #keep(corrections: Choices): void {
    this.#text = this.#field.value;
    this.#corrections = corrections;
    keepTable(this.#text, corrections);
    offerReadings(this.#text);
  }

  async #followSheet(): Promise<void> {
    const sheet = await this.#desk.shown();
    if (sheet?.code === this.#sheet?.code && this.#marks) return;
    this.#sheet = sheet;
    this.#mark();
  }

  #mark(): void {
    const text = this.#field.value;
    this.#task.cancel();
    showFault(this.#field);
    if (!text.trim()) return this.#showNone();

    this.#status.textContent = 'Marking…';
    this.#task.start(async (signal) => {
      const marks = await runJob('mark', [text, this.#sheet, this.#corrections], { signal });
      if ('refusal' in marks) this.#refuse(marks.refusal);
      else await this.#show(marks, signal);
    });
  }

  #refuse(why: string): void {
    this.#showNone();
    showFault(this.#field, why);
  }

  #showNone(): void {
    this.#marks = undefined;
    this.#results.hidden = true;
    this.#status.textContent = '';
  }

  async #show(marks: Marked, signal: AbortSignal): Promise<void> {
    const { code, puzzles, pupils, doubts } = marks;
    this.#marks = marks;
    const level = code === this.#sheet?.code ? this.#state.shown.label.toLowerCase() : '';
    const against = `marked against ${level} sheet ${shortCode(code)}.`;
    const unread = describeUnread(pupils.flatMap((pupil) => pupil.marks));
    const findings = `${unread && `${unread}. `}${describeHardest(marks)}`;
    this.#status.textContent = pupils.length
      ? `${countOf(pupils.length, 'pupil')} ${against} ${findings}`
      : `Nothing is ${code ? against : 'marked.'}`;
    this.#results.hidden = false;
    find('#marked').hidden = !pupils.length;
    find('#copy-status').textContent = '';
    find('#marks-text').hidden = true;
    find('#doubts').replaceChildren(
      ...doubts.map((text) => make('p', {}, text)),
      ...('otherSheets' in marks ? marks.otherSheets : []).map((other) =>
        otherSheetNote(other, () => this.#correct({ chosen: other.code })),
      ),
    );
    const table = 'columns' in marks ? marks : undefined;
    drawColumns(table, (change) => this.#correct(change(this.#corrections)));

    const drawPars = drawMarks(marks, table?.columns ?? [], (answer) =>
      showAnswer(answer, puzzles[answer.challenge], this.#state.settings),
    );
    drawPars(parsOf(puzzles));
    const hasNews = await findPars(
      marks.challenges.map((index) => puzzles[index]),
      signal,
    );
    if (hasNews && !signal.aborted) drawPars(parsOf(puzzles));
  }

  #save(): void {
    const text = marksAsText(this.#marks!, parsOf(this.#marks!.puzzles), ',');
    // Without the byte order mark, Excel misreads accents.
    download('peg-solitaire-marks.csv', 'text/csv', `\ufeff${text}\n`);
  }

  async #copy(): Promise<void> {
    const text = marksAsText(this.#marks!, parsOf(this.#marks!.puzzles));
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
