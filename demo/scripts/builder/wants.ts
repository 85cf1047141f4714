import type { Query } from '../../../src/hosts/embed/query.js';
import { type Field, choose, chosenIn } from '../dom.js';
import { restoreFields } from './kept-work.js';
import { chosenValue } from './kinds.js';

/** A daily, one puzzle, a sheet and so on. They share their fields, but each keeps its own values. */
export class Wants {
  readonly #form: HTMLElement;
  readonly #fields: Field[];
  /** What the fields held when each of the others was left. */
  readonly #left = new Map<string, Query>();
  #current: string;

  constructor(form: HTMLElement, fields: Field[]) {
    this.#form = form;
    this.#fields = fields.filter(({ name, type }) => name && type !== 'radio');
    this.#current = chosenIn(form, 'want');
  }

  /** One puzzle has several kinds. */
  get kind(): string {
    const want = chosenIn(this.#form, 'want');
    return want === 'puzzle' ? chosenIn(this.#form, 'kind') : want;
  }

  /** What `restore` needs, as names such as `sheet.seed` and their values. */
  get work(): string[][] {
    const shown = this.#values;
    return [...this.#left].flatMap(([want, values]) =>
      Object.entries(values)
        .filter(([name, value]) => value !== shown[name])
        .map(([name, value]) => [`${want}.${name}`, value]),
    );
  }

  /** Call it once the fields have their values. */
  restore(work: URLSearchParams): void {
    // An older address has only a kind, or only the settings of a challenge.
    if (!work.has('want') && [...work].length) {
      const kind = work.get('kind') ?? '';
      const isWant = this.#form.querySelector(`[name="want"][value="${CSS.escape(kind)}"]`);
      choose(this.#form, 'want', isWant ? kind : 'puzzle');
    }
    this.#current = chosenIn(this.#form, 'want');
    for (const [key, value] of work) {
      const [want, name] = key.split('.');
      if (name in this.#values)
        this.#left.set(want, { ...(this.#left.get(want) ?? this.#values), [name]: value });
    }
  }

  /** One that has not been seen yet starts from what is in the fields. */
  follow(): void {
    const want = chosenIn(this.#form, 'want');
    this.#left.set(this.#current, this.#values);
    restoreFields(this.#fields, new URLSearchParams(this.#left.get(want)));
    this.#left.delete(want);
    this.#current = want;
  }

  get #values(): Query {
    return Object.fromEntries(this.#fields.map((field) => [field.name, chosenValue(field)]));
  }
}
