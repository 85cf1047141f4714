import { Problem } from '../core/problem.js';

/** Thrown by settings that cannot be read until a part has come. They are then read again. */
export class NotYet extends Error {
  constructor(readonly part: Late<unknown>) {
    super();
  }
}

/** A part of the program that is fetched on first need, by an `import()`. */
export class Late<Part> {
  #part: Part | undefined;
  #load: (() => Promise<Part>) | undefined;

  constructor(load?: () => Promise<Part>) {
    if (load) this.provideLater(load);
  }

  /** The part, if it is there already. */
  get now(): Part | undefined {
    return this.#part;
  }

  provide(part: Part): void {
    this.#part = part;
  }

  provideLater(load: () => Promise<Part>): void {
    this.#load = load;
    if (import.meta.isSingleFile) this.prefetch();
  }

  /** Fetches it ahead of need. If that fails, the need itself tries again. */
  prefetch(): void {
    this.use(() => undefined).catch(() => undefined);
  }

  /** For reading settings. */
  need(): Part {
    if (!this.#part) throw new NotYet(this);
    return this.#part;
  }

  /** Acts at once if the part is there, and else when it has come. A failed load is tried again. */
  async use<Result>(action: (part: Part) => Result): Promise<Awaited<Result>> {
    this.#part ??= await this.#load!().catch((error) => {
      console.warn(`<peg-solitaire>: ${error}`);
      throw new Problem('notLoaded');
    });
    return await action(this.#part);
  }
}
