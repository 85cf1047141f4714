import { DIFFICULTIES, MAX_GRADED_PEGS } from '../generator/grading.js';
import {
  type Recipe,
  SIZE_NAMES,
  type Settings,
  namedSizes,
  seedOf,
} from '../generator/settings.js';
import { CLASSICS, CLASSIC_NAMES, type ClassicName, classicOfCode } from '../rules/classics.js';
import { BOARD_NAMES, type BoardName, findBoardName, namedBoard } from '../rules/named-boards.js';
import type { Field, Option } from '../view/setup.js';

const OWN_PUZZLE = 'ownPuzzle';

/** What a player has chosen in the set-up, before and after they start it. */
export class SetupForm {
  /** A board, a classic, or the page's own puzzle. */
  #choice: string;
  #size = 'full';
  #difficulty = '';
  #ringed = false;
  #seed = '';
  readonly #page: Recipe;
  readonly #changed: () => void;

  /** Starts out as the page's settings. */
  constructor(page: Recipe, changed: () => void) {
    this.#page = page;
    this.#changed = changed;
    this.#choice = page.type === 'puzzle' ? (classicOfCode(page.puzzle) ?? OWN_PUZZLE) : page.board;
    if (page.type !== 'puzzle') this.#ringed = page.goal !== 'any';
    if (page.type === 'random') {
      this.#size =
        SIZE_NAMES[namedSizes(namedBoard(page.board)).indexOf(page.pegs)] ?? `${page.pegs}`;
      this.#difficulty = page.difficulty ?? '';
      this.#seed = page.daily ? '' : seedOf(page)!;
    }
  }

  get settings(): Settings {
    const [page, board] = [this.#page, this.#board];
    if (!board)
      return {
        puzzle:
          this.#choice === OWN_PUZZLE && page.type === 'puzzle'
            ? page.puzzle
            : CLASSICS[this.#choice as ClassicName],
      };
    const settings = {
      board,
      startSize: this.#size,
      seed: this.#seed,
      goal: this.#ringed ? 'ringed' : 'any',
      difficulty: this.#gradable ? this.#difficulty : '',
    };

    // The page's own holes stand for as long as its board and start do.
    if (
      page.type === 'puzzle' ||
      page.board !== board ||
      (page.type === 'random' ? page.pegs : undefined) !== this.#pegs
    )
      return settings;
    return {
      ...settings,
      vacancy: page.type === 'full' ? page.vacancy + 1 : null,
      goal: this.#ringed && typeof page.goal === 'number' ? page.goal + 1 : settings.goal,
    };
  }

  fields(levels: readonly ('rising' | (typeof DIFFICULTIES)[number])[] = DIFFICULTIES): Field[] {
    const board = namedBoard(this.#board ?? 'english');
    const named = (key: Option[1]): Option => [key, key];
    const ownPuzzle = this.#page.type === 'puzzle' && !classicOfCode(this.#page.puzzle);
    const counts = [...board.holes.keys()]
      .slice(2)
      .map((count): Option => [`${count}`, 'pegCount', { count }]);
    const setter =
      (set: (value: never) => unknown) =>
      (value: string | boolean): void => {
        set(value as never);
        // A number of pegs may not fit on the board just chosen.
        if (this.#board && +this.#size >= namedBoard(this.#board).holes.length) this.#size = 'full';
        this.#changed();
      };
    return [
      {
        label: 'board',
        value: this.#choice,
        change: setter((value) => (this.#choice = value)),
        options: [...(ownPuzzle ? [named(OWN_PUZZLE)] : []), ...BOARD_NAMES.map(named)],
        group: ['classics', CLASSIC_NAMES.map(named)],
      },
      {
        label: 'start',
        value: this.#size,
        change: setter((value) => (this.#size = value)),
        off: !this.#board,
        options: [
          ...SIZE_NAMES.map((size, i): Option => [size, size, { count: namedSizes(board)[i] }]),
          named('full'),
        ],
        group: ['exactSize', counts],
      },
      {
        label: 'difficulty',
        value: this.#gradable ? this.#difficulty : '',
        change: setter((value) => (this.#difficulty = value)),
        off: !this.#gradable,
        options: [['', 'ungraded'], ...levels.map(named)],
      },
      {
        label: 'seed',
        value: this.#seed,
        change: setter((value) => (this.#seed = value)),
        off: !this.#pegs,
      },
      {
        label: 'ringed',
        value: this.#ringed || this.#choice in CLASSICS,
        change: setter((value) => (this.#ringed = value)),
        off: !this.#board,
      },
    ];
  }

  get #board(): BoardName | undefined {
    return findBoardName(this.#choice);
  }

  /** The size of a random challenge; `undefined` for a fixed puzzle. */
  get #pegs(): number | undefined {
    const board = this.#board;
    return (
      board &&
      (namedSizes(namedBoard(board))[SIZE_NAMES.findIndex((name) => name === this.#size)] ??
        (+this.#size || undefined))
    );
  }

  get #gradable(): boolean {
    return (this.#pegs ?? Infinity) <= MAX_GRADED_PEGS;
  }
}
