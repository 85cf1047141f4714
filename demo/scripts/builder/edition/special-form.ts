import { Problem } from '../../../../src/core/problem.js';
import { readPuzzle } from '../../../../src/core/reading/puzzle.js';
import { classicOfCode } from '../../../../src/core/rules/classics.js';
import { formatCode } from '../../../../src/core/rules/code.js';
import { isWon } from '../../../../src/core/rules/position.js';
import { fieldsOfEntry, typedEntries } from '../../../../src/engine/daily/specials.js';
import { type Field, find, showFault } from '../../dom.js';
import { NEVER_ABORTED, runJob } from '../../jobs/run.js';
import { inEnglish } from '../../problems.js';
import { longDate } from './dates.js';

/** Replaces the chosen day with a special. The list of all specials is the one place where they are kept. */
export class SpecialForm {
  readonly #list: Field;
  readonly #puzzle = find<Field>('#special-puzzle');
  readonly #title = find<Field>('#special-title');
  #date = '';

  constructor(list: Field, changed: () => void) {
    this.#list = list;
    const write = (entry?: string): void => {
      const others = typedEntries(list.value).filter((one) => !this.#isOfDay(one));
      list.value = [...others, entry ?? []]
        .flat()
        .map((one) => one.trim())
        .sort()
        .join('\n');
      changed();
    };
    const use = async (): Promise<void> => {
      const date = this.#date;
      const entry = await this.#checkedEntry();
      if (entry && date === this.#date) write(entry);
    };
    list.addEventListener('input', () => this.#fill());
    find('#use-special').addEventListener('click', use);
    for (const field of [this.#puzzle, this.#title] as HTMLElement[])
      field.addEventListener('keydown', ({ key }) => key === 'Enter' && use());
    find('#drop-special').addEventListener('click', () => {
      write();
      this.#fill();
      this.#puzzle.focus();
    });
  }

  show(date: string): void {
    const isAnother = date !== this.#date;
    this.#date = date;
    find('#chosen-day').textContent = longDate(date);
    find('#drop-special').hidden = !this.#entry;
    if (isAnother) this.#fill();
  }

  get #entry(): string | undefined {
    return typedEntries(this.#list.value).find((entry) => this.#isOfDay(entry));
  }

  #isOfDay(entry: string): boolean {
    return fieldsOfEntry(entry).date === this.#date;
  }

  #fill(): void {
    const { puzzle, title } = fieldsOfEntry(this.#entry ?? '');
    this.#puzzle.value = puzzle;
    this.#title.value = title;
    showFault(this.#puzzle);
  }

  async #checkedEntry(): Promise<string | undefined> {
    const typed = this.#puzzle.value;
    try {
      if (!typed.trim()) return void showFault(this.#puzzle, 'Type a classic’s name or a code.');
      const start = readPuzzle(typed);
      if (isWon(start)) throw new Problem('startsSolved');
      const puzzle = formatCode(start);
      const fault = await runJob('faultOfSpecial', [puzzle], { signal: NEVER_ABORTED });
      if (fault) throw new Problem(fault);
      const entry = `${this.#date} ${classicOfCode(puzzle) ?? puzzle} ${this.#title.value}`;
      const isWhole = typedEntries(entry).length === 1;
      showFault(this.#puzzle, isWhole ? '' : 'A title can hold no semicolon, and no date.');
      return isWhole ? entry : undefined;
    } catch (error) {
      showFault(this.#puzzle, inEnglish(error));
      return undefined;
    }
  }
}
