import { isFreshSeed } from '../../core/random.js';
import { findHole } from '../../core/rules/board.js';
import { classicOfCode } from '../../core/rules/classics.js';
import { formatCode } from '../../core/rules/code.js';
import {
  BOARD_NAMES,
  type BoardName,
  NAMED_BOARDS,
  findBoardName,
  namedBoard,
} from '../../core/rules/named-boards.js';
import { bit, complement } from '../../core/rules/position.js';
import { SIZE_NAMES, type Settings, namedSize } from '../../engine/board-settings.js';
import { MAX_GRADED_PEGS } from '../../engine/difficulty/grading.js';
import { type Recipe, seedOf } from '../../engine/recipe.js';

export const OWN_PUZZLE = 'ownPuzzle';

export interface SetupValues {
  /** A board, a classic, or `OWN_PUZZLE`. */
  readonly choice: string;
  /** `full`, a word such as `few`, or a number. */
  readonly size: string;
  readonly difficulty: string;
  readonly ringed: boolean;
  readonly symmetric: boolean;
  readonly seed: string;
}

/** What a player has chosen in the set-up, before and after they start it. */
export class SetupForm {
  /** What the form started out as. */
  readonly basis: Recipe;
  #values: SetupValues;
  readonly #changed: () => void;

  constructor(basis: Recipe, changed: () => void) {
    this.basis = basis;
    this.#values = valuesOf(basis);
    this.#changed = changed;
  }

  get values(): SetupValues {
    return this.#values;
  }

  /** Absent for a fixed puzzle. */
  get board(): BoardName | undefined {
    return findBoardName(this.#values.choice);
  }

  /** The size of a random challenge. Absent for a fixed puzzle or a full board. */
  get pegs(): number | undefined {
    const { size } = this.#values;
    if (!this.board || size === 'full') return undefined;
    return namedSize(namedBoard(this.board), size) ?? Number(size);
  }

  get isGradable(): boolean {
    return this.pegs !== undefined && this.pegs <= MAX_GRADED_PEGS;
  }

  get hasOwnPuzzle(): boolean {
    return this.basis.type === 'puzzle' && !nameOfCode(this.basis.puzzle);
  }

  get settings(): Settings {
    const { basis, board } = this;
    const { choice, size, seed, ringed, symmetric, difficulty } = this.#values;
    if (!board) {
      return { puzzle: choice === OWN_PUZZLE && basis.type === 'puzzle' ? basis.puzzle : choice };
    }
    const settings = {
      board,
      startSize: size,
      seed,
      goal: ringed ? 'ringed' : 'any',
      difficulty: this.isGradable ? difficulty : '',
      shape: symmetric ? 'symmetric' : 'any',
    };
    if (basis.type === 'puzzle' || basis.board !== board) return settings;
    if (this.pegs !== (basis.type === 'random' ? basis.pegs : undefined)) return settings;

    // A symmetric full board chooses its own holes, as the page's may lie off every axis.
    if (symmetric && basis.type === 'full') return settings;

    // The page's own holes stand for as long as its board and start do.
    const nameOf = (hole: number): string => namedBoard(board).holes[hole].name;
    return {
      ...settings,
      vacancy: basis.type === 'full' ? nameOf(basis.vacancy) : null,
      goal: ringed && typeof basis.goal === 'number' ? nameOf(basis.goal) : settings.goal,
    };
  }

  /** Asks for no redraw, so it may be called during one. */
  forgetSeed(): void {
    this.#values = { ...this.#values, seed: '' };
  }

  set(changes: Partial<SetupValues>): void {
    this.#values = { ...this.#values, ...changes };
    const { board, pegs } = this;
    const isTooMany = board && pegs && pegs >= namedBoard(board).holes.length;
    if (isTooMany) this.#values = { ...this.#values, size: 'full' };
    this.#changed();
  }
}

/** The classic that a code stands for, or the board whose usual full start it is. */
function nameOfCode(code: string): string | undefined {
  const isFullStart = (name: BoardName): boolean => {
    const board = namedBoard(name);
    const vacancy = bit(findHole(board, NAMED_BOARDS[name].vacancy)!);
    return code === formatCode(complement({ board, pegs: vacancy, goal: null }));
  };
  return classicOfCode(code) ?? BOARD_NAMES.find(isFullStart);
}

function valuesOf(recipe: Recipe): SetupValues {
  const plain = { size: 'full', difficulty: '', ringed: false, symmetric: false, seed: '' };
  if (recipe.type === 'puzzle') {
    return { ...plain, choice: nameOfCode(recipe.puzzle) ?? OWN_PUZZLE };
  }
  const values = { ...plain, choice: recipe.board, ringed: recipe.goal !== 'any' };
  if (recipe.type === 'full') return values;
  const board = namedBoard(recipe.board);
  const isWeekday = recipe.difficulty === 'weekday';
  return {
    ...values,
    size: SIZE_NAMES.find((name) => namedSize(board, name) === recipe.pegs) ?? `${recipe.pegs}`,
    // The form has no date, so it offers an ungraded challenge instead.
    difficulty: isWeekday ? '' : (recipe.difficulty ?? ''),
    symmetric: recipe.shape === 'symmetric',
    // Nobody chose a fresh seed, so starting again should give another challenge.
    seed: recipe.daily || isWeekday || isFreshSeed(recipe.seed) ? '' : seedOf(recipe)!,
  };
}
