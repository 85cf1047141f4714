import { EngineThread } from '../../engine-thread.js';
import { showAnswer } from './answer-board.js';
import { drawColumns, onColumnChoice } from './columns-form.js';
import { showFault } from '../../dom.js';
import { keepTable, loadTable } from './kept-table.js';
import { drawMarks } from './marks-table.js';
import { Pars } from './pars.js';
import { decodeTable } from '../../../../src/features/marking/decode.js';
import { countOf, marksAsText } from '../../../../src/features/marking/export.js';
import { MAX_BYTES } from '../../../../src/features/marking/limits.js';

const TYPING_PAUSE_MS = 250;

/** Marks the table in the field against the sheet on show, again whenever either changes. */
export class Marking {
  #field = document.querySelector('#answers');
  #status = document.querySelector('#marks-status');
  #results = document.querySelector('#results');
  #marker = new EngineThread('marking-worker.js');
  #pars = new Pars();
  #state;
  #desk;
  #corrections;
  #sheet;
  #marks;
  #attempt = 0;
  #timer;

  constructor(state, desk) {
    this.#state = state;
    this.#desk = desk;
    ({ text: this.#field.value, corrections: this.#corrections } = loadTable());
    this.#listenForTables();
    onColumnChoice((choice) => this.#correct(choice));
    document.querySelector('#copy-marks').addEventListener('click', () => this.#copy());
    desk.addEventListener('change', () => this.#followSheet());
    this.#followSheet();
  }

  #listenForTables() {
    const section = document.querySelector('#mark');
    const picker = document.querySelector('#answers-file');
    this.#field.addEventListener('input', ({ inputType }) => {
      // A mended cell leaves the columns as they were. A pasted table may not.
      if (inputType === 'insertFromPaste' || !this.#field.value) this.#corrections = {};
      keepTable(this.#field.value, this.#corrections);
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#mark(), TYPING_PAUSE_MS);
    });
    document.querySelector('#choose-file').addEventListener('click', () => picker.click());
    document.querySelector('#clear-answers').addEventListener('click', () => this.#take(''));
    picker.addEventListener('change', async () => {
      if (picker.files[0]) await this.#read(picker.files[0]);
      // So that the same file, once mended, can be chosen again.
      picker.value = '';
    });
    // On the whole page, because a browser leaves it for a file that is dropped anywhere else.
    for (const type of ['dragover', 'drop']) {
      addEventListener(type, (event) => {
        if (!event.dataTransfer.types.includes('Files')) return;
        event.preventDefault();
        if (type !== 'drop') return;
        section.scrollIntoView();
        this.#read(event.dataTransfer.files[0]);
      });
    }
  }

  async #read(file) {
    try {
      const bytes = await file.slice(0, MAX_BYTES + 1).arrayBuffer();
      const text = decodeTable(new Uint8Array(bytes));
      if (text.trim()) this.#take(text);
      else showFault(this.#field, `${file.name} is empty.`);
    } catch ({ message }) {
      showFault(this.#field, `${file.name} was not opened. ${message}`);
    }
  }

  #take(text) {
    this.#field.value = text;
    this.#corrections = {};
    keepTable(text, this.#corrections);
    this.#mark();
  }

  #correct({ firstRow, column, role }) {
    const roles = { ...this.#corrections.roles };
    if (column !== undefined) {
      // A challenge has one column, so the one that had it takes this one's old role.
      const { columns } = this.#marks;
      const rival = role !== 'name' && role !== 'ignore' && columns.find((it) => it.role === role);
      const old = columns.find(({ index }) => index === column).role;
      if (rival) roles[rival.index] = old === 'name' ? 'ignore' : old;
      roles[column] = role;
    }
    this.#corrections = { firstRow: firstRow ?? this.#corrections.firstRow, roles };
    keepTable(this.#field.value, this.#corrections);
    this.#mark();
  }

  async #followSheet() {
    const sheet = await this.#desk.shown();
    if (sheet && sheet.code === this.#sheet?.code) return;
    this.#sheet = sheet;
    this.#mark();
  }

  async #mark() {
    const attempt = ++this.#attempt;
    const text = this.#field.value;
    const sheet = this.#sheet;
    this.#marker.cancel();
    showFault(this.#field);
    if (!text.trim()) return this.#showNone('');
    if (!sheet) return this.#showNone('There is no sheet to mark against. Type its code.');

    this.#status.textContent = 'Marking…';
    try {
      const marks = await this.#marker.call('markTable', text, sheet.puzzles, this.#corrections);
      if (attempt === this.#attempt) await this.#show(marks, sheet);
    } catch ({ message }) {
      if (attempt !== this.#attempt) return;
      this.#showNone('');
      showFault(this.#field, message);
    }
  }

  #showNone(status) {
    this.#marks = undefined;
    this.#results.hidden = true;
    this.#status.textContent = status;
  }

  async #show(marks, { code, puzzles }) {
    this.#marks = marks;
    const pupils = countOf(marks.pupils.length, 'pupil');
    const level = this.#state.shown.label?.toLowerCase() ?? '';
    const shortCode = code.length > 30 ? `${code.slice(0, 19)}…` : code;
    this.#status.textContent = `${pupils} marked against ${level} sheet ${shortCode}.`;
    this.#results.hidden = false;
    document.querySelector('#copy-status').textContent = '';
    document.querySelector('#marks-text').hidden = true;
    drawColumns(marks, puzzles.length);

    const drawPars = drawMarks(marks, (name, challenge, mark) =>
      showAnswer({ name, challenge, mark, puzzle: puzzles[challenge] }, this.#state.settings),
    );
    drawPars(this.#pars.of(puzzles));
    const hasNews = await this.#pars.find(marks.challenges.map((index) => puzzles[index]));
    if (hasNews && marks === this.#marks) drawPars(this.#pars.of(puzzles));
  }

  async #copy() {
    const text = marksAsText(this.#marks, this.#pars.of(this.#sheet.puzzles));
    const status = document.querySelector('#copy-status');
    try {
      await navigator.clipboard.writeText(text);
      status.textContent = 'Copied. Paste it into a spreadsheet.';
    } catch {
      // Pages served over plain HTTP have no clipboard, and any browser may refuse it.
      const field = document.querySelector('#marks-text');
      Object.assign(field, { hidden: false, value: text });
      field.focus();
      field.select();
      status.textContent = 'It is selected: copy it by hand.';
    }
  }
}
