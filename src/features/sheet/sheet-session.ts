import { LatestTask } from '../../core/latest-task.js';
import { type Problem, asProblem } from '../../core/problem.js';
import { sameRecipe, seedOf } from '../../engine/recipe.js';
import { sheetCodeOf } from '../../engine/sheets/code/sheet-code.js';
import type { SheetChallenge } from '../../engine/sheets/key-facts.js';
import {
  type SeriesRecipe,
  type SheetRecipe,
  sheetWithSeed,
  sizeOf,
} from '../../engine/sheets/sheet-recipe.js';
import { type Paper, parts } from '../../game/parts.js';
import { runJob } from '../../platform/worker/runners.js';
import { SheetForm } from './sheet-form.js';

export interface Sheet {
  /** With its seed. */
  readonly recipe: SheetRecipe;
  readonly challenges: readonly SheetChallenge[];
}

export interface SheetListener {
  changed(): void;
  made(sheet: Sheet): void;
  failed(problem: Problem): void;
}

export type SheetState =
  | { readonly kind: 'making'; readonly done: number; readonly count: number }
  | { readonly kind: 'replacing'; readonly index: number }
  /** `problem` is why a challenge could not be replaced. */
  | { readonly kind: 'ready'; readonly replaced?: number; readonly problem?: Problem }
  /** The last sheet waits out of sight. */
  | { readonly kind: 'error'; readonly problem: Problem; readonly isOfSettings: boolean };

/** Drawing a long sheet at once would hold up the host page, so it comes in a few at a time. */
const CHALLENGES_PER_FRAME = 4;
const FRAME_MS = 16;

/** The sheets that one widget makes, one after another. */
export class SheetSession {
  readonly loading = new LatestTask((problem) => this.#onFailed(problem));
  #state: SheetState = { kind: 'making', done: 0, count: 1 };
  #sheet: Sheet | undefined;
  #form: SheetForm | undefined;
  #pageRecipe: SheetRecipe | undefined;
  /** Whether what is being made was asked for in the form, and not by the page. */
  #isOwnChoice = false;
  /** The last sheet that the page's settings gave. */
  #pageSheet: Sheet | undefined;
  readonly #listener: SheetListener;

  constructor(listener: SheetListener) {
    this.#listener = listener;
  }

  get state(): SheetState {
    return this.#state;
  }

  /** The sheet on show. */
  get sheet(): Sheet | undefined {
    return this.#state.kind === 'error' ? undefined : this.#sheet;
  }

  /** The sheet that was made last, which an error may be hiding. */
  get lastSheet(): Sheet | undefined {
    return this.#isWhole ? this.#sheet : undefined;
  }

  /** False once the form or Replace has changed the challenges that the page set. */
  get showsPageSheet(): boolean {
    return this.sheet === this.#pageSheet;
  }

  /** Absent for a list of puzzles, which leaves nothing to choose. */
  get form(): SheetForm | undefined {
    return this.#form;
  }

  configure(recipe: SheetRecipe): void {
    const isAsBefore = isSame(this.#pageRecipe, recipe);
    const wasBadSetting = this.#state.kind === 'error' && this.#state.isOfSettings;
    if (isAsBefore && !wasBadSetting) return;
    this.#pageRecipe = recipe;

    // A mended setting means the last sheet. So does its own code, which a page may hand back.
    const { lastSheet } = this;
    const meansLastSheet = lastSheet && (isAsBefore || isSame(lastSheet.recipe, recipe));
    if (lastSheet && isSame(lastSheet.recipe, recipe)) this.#pageSheet = lastSheet;
    if (!meansLastSheet) this.#startOver(recipe);
    else if (this.#state.kind !== 'ready') this.backToLastSheet();
  }

  /** A setting is bad. */
  fail(problem: Problem): void {
    this.#isOwnChoice = false;
    this.#onFailed(problem);
  }

  /** Makes what the form says. */
  makeChosen(): void {
    this.#isOwnChoice = true;
    try {
      this.#make(this.#form!.recipe);
    } catch (error) {
      this.#onFailed(asProblem(error));
    }
  }

  backToLastSheet(): void {
    this.loading.cancel();
    if (this.#state.kind !== 'ready') this.#form?.revert();
    this.#enter({ kind: 'ready' });
  }

  /** Makes another challenge for one place, and keeps the rest. */
  replace(index: number): void {
    if (this.#state.kind !== 'ready') return;
    const { challenges, recipe: before } = this.#sheet as Sheet & { recipe: SeriesRecipe };
    const recipe = { ...before, replaced: [...before.replaced, index] };
    this.#enter({ kind: 'replacing', index });
    this.loading.start(async (signal) => {
      const fresh = await runJob('replacement', [recipe, challenges], { signal });
      if (signal.aborted) return;
      this.#sheet = { recipe, challenges: challenges.map((old, i) => (i === index ? fresh : old)) };
      this.#enter({ kind: 'ready', replaced: index });
      this.#listener.made(this.#sheet);
    });
  }

  get #isWhole(): boolean {
    return !!this.#sheet && this.#sheet.challenges.length === sizeOf(this.#sheet.recipe);
  }

  #startOver(recipe: SheetRecipe): void {
    const changed = (): void => this.#listener.changed();
    this.#form = recipe.type === 'series' ? new SheetForm(recipe, changed) : undefined;
    this.#sheet = undefined;
    this.#isOwnChoice = false;
    this.#make(recipe);
  }

  #make(unseeded: SheetRecipe): void {
    const recipe = sheetWithSeed(unseeded);
    const count = sizeOf(recipe);
    const accept = this.#form?.propose();
    // Progress counts each challenge as it is made, and then each again as its key is.
    const onProgress = (done: number): void => {
      // Replacements count from the start again.
      const isAhead = this.#state.kind === 'making' && done > this.#state.done;
      if (isAhead) this.#enter({ kind: 'making', done, count });
    };
    this.#enter({ kind: 'making', done: 0, count });
    this.loading.start(async (signal) => {
      // The screen shows the paper itself, so it needs the part that prints.
      const challenges = await parts.printing.use(() =>
        runJob('sheet', [recipe], { signal, onProgress }),
      );
      for (let shown = CHALLENGES_PER_FRAME; !signal.aborted; shown += CHALLENGES_PER_FRAME) {
        this.#sheet = { recipe, challenges: challenges.slice(0, shown) };
        if (!this.#isOwnChoice) this.#pageSheet = this.#sheet;
        if (this.#isWhole) {
          accept?.();
          this.#enter({ kind: 'ready' });
          return this.#listener.made(this.#sheet);
        }
        this.#listener.changed();
        await new Promise((resolve) => setTimeout(resolve, FRAME_MS));
      }
    });
  }

  #onFailed(problem: Problem): void {
    const wasReplacing = this.#state.kind === 'replacing' && problem.attribute === 'count';
    this.loading.cancel();
    if (wasReplacing) this.#enter({ kind: 'ready', problem });
    else this.#enter({ kind: 'error', problem, isOfSettings: !this.#isOwnChoice });
    this.#listener.failed(problem);
  }

  #enter(state: SheetState): void {
    this.#state = state;
    this.#listener.changed();
  }
}

function isSame(a: SheetRecipe | undefined, b: SheetRecipe): boolean {
  if (a?.type !== 'series' || b.type !== 'series') return JSON.stringify(a) === JSON.stringify(b);
  return (
    sameRecipe(a.challenge, b.challenge) &&
    a.count === b.count &&
    `${a.replaced}` === `${b.replaced}`
  );
}

export type PaperContent = Pick<Paper, 'challenges' | 'seed' | 'code'>;

export function contentOf({ recipe, challenges }: Sheet): PaperContent {
  const code = sheetCodeOf(recipe);
  if (recipe.type === 'series') return { challenges, code, seed: seedOf(recipe.challenge) };
  const titled = challenges.map((challenge, i) => ({ ...challenge, ...recipe.puzzles[i] }));
  return { challenges: titled, code, seed: null };
}
