import type { Figures } from '../generator/analyze.js';
import type { Challenge } from '../generator/challenge.js';
import { type Recipe, readSettings, sameRecipe, withSeed } from '../generator/settings.js';
import { type Problem, asProblem } from '../rules/problem.js';
import { Loader } from './loader.js';
import { SetupForm } from './setup-form.js';

export interface Sheet {
  /** With its seed. */
  readonly recipe: Recipe;
  readonly challenges: readonly (Challenge & { figures?: Figures })[];
}

export type MakeSheet = (
  recipe: Recipe,
  count: number,
  options: { signal: AbortSignal; onProgress(done: number): void },
) => Promise<Sheet['challenges']>;

export interface SheetListener {
  changed(): void;
  made(sheet: Sheet): void;
  failed(problem: Problem): void;
}

/** The sheet on show stays until the next is ready, and also if that cannot be made. */
export type SheetState =
  | { readonly kind: 'making'; readonly done: number; readonly count: number }
  | { readonly kind: 'ready' }
  | { readonly kind: 'error'; readonly problem: Problem };

/** Drawing a long sheet at once would hold up the host page, so it comes in a few at a time. */
const CHALLENGES_PER_FRAME = 4;
const FRAME_MS = 16;

/** The sheets that one widget makes, one after another. */
export class SheetSession {
  #state: SheetState = { kind: 'making', done: 0, count: 1 };
  #sheet: Sheet | undefined;
  /** Whether `#sheet` has all its challenges. */
  #isWhole = false;
  #form: SetupForm | undefined;
  #pageCount = 0;
  #chosenCount = 0;
  readonly #makeSheet: MakeSheet;
  readonly #listener: SheetListener;
  readonly #loader = new Loader((problem) => this.fail(problem));

  constructor(makeSheet: MakeSheet, listener: SheetListener) {
    this.#makeSheet = makeSheet;
    this.#listener = listener;
  }

  get state(): SheetState {
    return this.#state;
  }

  get sheet(): Sheet | undefined {
    return this.#sheet;
  }

  get form(): SetupForm | undefined {
    return this.#form;
  }

  get chosenCount(): number {
    return this.#chosenCount;
  }

  get loaded(): Promise<void> {
    return this.#loader.settled;
  }

  configure(page: Recipe, count: number): void {
    const isSame = sameRecipe(this.#form?.basis, page) && count === this.#pageCount;
    if (isSame && this.#state.kind === 'making') return;
    if (isSame && this.#isWhole) return this.#enter({ kind: 'ready' });
    this.#form = new SetupForm(page, () => this.#listener.changed());
    this.#pageCount = count;
    this.#chosenCount = count;
    this.#sheet = undefined;
    this.#isWhole = false;
    this.#make(page);
  }

  fail(problem: Problem): void {
    this.#loader.cancel();
    this.#enter({ kind: 'error', problem });
    this.#listener.failed(problem);
  }

  chooseCount(count: number): void {
    this.#chosenCount = count;
  }

  /** Makes what the form says. */
  makeChosen(): void {
    try {
      this.#make(readSettings(this.#form!.settings));
    } catch (error) {
      this.fail(asProblem(error));
    }
  }

  suspend(): void {
    this.#loader.suspend();
  }

  resume(): void {
    this.#loader.resume();
  }

  #make(unseeded: Recipe): void {
    const recipe = withSeed(unseeded);
    const count = this.#chosenCount;
    const onProgress = (done: number): void => this.#enter({ kind: 'making', done, count });
    onProgress(0);
    this.#loader.start(async (signal) => {
      const challenges = await this.#makeSheet(recipe, count, { signal, onProgress });
      for (let shown = CHALLENGES_PER_FRAME; !signal.aborted; shown += CHALLENGES_PER_FRAME) {
        this.#sheet = { recipe, challenges: challenges.slice(0, shown) };
        this.#isWhole = shown >= challenges.length;
        if (this.#isWhole) {
          this.#enter({ kind: 'ready' });
          return this.#listener.made(this.#sheet);
        }
        this.#listener.changed();
        await new Promise((resolve) => setTimeout(resolve, FRAME_MS));
      }
    });
  }

  #enter(state: SheetState): void {
    this.#state = state;
    this.#listener.changed();
  }
}
