/** A part of the program that an entry hands in: at once, or as a way to load it on first need. */
export class Late<Part> {
  #part: Part | undefined;
  #load: (() => Promise<Part>) | undefined;

  /** The part, if it is there already. */
  get now(): Part | undefined {
    return this.#part;
  }

  provide(part: Part): void {
    this.#part = part;
  }

  provideLater(load: () => Promise<Part>): void {
    this.#load = load;
  }

  /** Fetches it ahead of need. If that fails, the need itself tries again. */
  prefetch(): void {
    this.use(() => undefined).catch(() => undefined);
  }

  /** Acts at once if the part is there, and else when it has come. A failed load is tried again. */
  async use<Result>(action: (part: Part) => Result): Promise<Awaited<Result>> {
    this.#part ??= await this.#load!();
    return await action(this.#part);
  }
}
