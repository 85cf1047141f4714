import { formatCode, parseCode } from '../../../src/core/rules/code.js';
import type { Verdict } from '../../../src/core/rules/position.js';
import type { Work } from '../../../src/core/work.js';
import type { Settings } from '../../../src/engine/board-settings.js';
import { type DayOfSeries, dayOfSeries, faultOfSpecial } from '../../../src/engine/daily/day.js';
import { type DailySeries, readSeries } from '../../../src/engine/daily/series.js';
import { readSpecials } from '../../../src/engine/daily/specials.js';
import { type Figures, analyze } from '../../../src/engine/difficulty/analyze.js';
import type { Difficulty } from '../../../src/engine/difficulty/grading.js';
import { rate } from '../../../src/engine/difficulty/rating.js';
import { generate } from '../../../src/engine/generator/generate.js';
import { prove, proveShortest } from '../../../src/engine/prove.js';
import { withSeed } from '../../../src/engine/recipe.js';
import { readSettings } from '../../../src/engine/settings.js';
import {
  MAX_COUNT_ON_SCREEN,
  readSheetRecipe,
  sheetWithSeed,
} from '../../../src/engine/sheets/sheet-recipe.js';
import { challengesOf } from '../../../src/engine/sheets/sheet.js';
import {
  type MarkedHandIns,
  type SheetChoice,
  markHandIns,
} from '../../../src/features/marking/hand-ins/mark-hand-ins.js';
import { TableError } from '../../../src/features/marking/limits.js';
import type { Corrections } from '../../../src/features/marking/table/corrections.js';
import { type MarkedTable, markTable } from '../../../src/features/marking/table/mark-table.js';
import type { Query } from '../../../src/hosts/embed/query.js';

export type Marked = MarkedHandIns | (MarkedTable & MadeSheet);

export interface MadeSheet {
  code: string;
  puzzles: string[];
}

const MAX_NODES_FOR_PAR = 1_000_000;

/** The pages' long computations. Each is a generator, so that even its first step may throw. */
export const DEMO_JOBS = {
  /** The code of the puzzle that these attributes choose. One that is given is read, not solved. */
  *puzzle(attributes: Query): Work<string> {
    const recipe = withSeed(readSettings(forEngine(attributes)));
    if (recipe.type === 'puzzle') return recipe.puzzle;
    const [{ start }] = yield* generate(recipe, 1);
    return formatCode(start);
  },

  /** Makes the sheet that these attributes choose, to see that it can be made. */
  *sheetSize(attributes: Query): Work<number> {
    const recipe = readSheetRecipe(forEngine(attributes), MAX_COUNT_ON_SCREEN);
    return (yield* challengesOf(sheetWithSeed(recipe))).length;
  },

  /** The days of the series that these attributes make. */
  *days(attributes: Query, dates: string[]): Work<DayOfSeries[]> {
    const series = seriesOf(attributes);
    const days = [];
    for (const date of dates) {
      days.push(yield* dayOfSeries(series, date));
      yield days.length;
    }
    return days;
  },

  faultOfSpecial,

  *solve(code: string): Work<Verdict> {
    return (yield* prove(parseCode(code))).verdict;
  },

  *analyze(code: string): Work<Figures> {
    return yield* analyze(parseCode(code));
  },

  *rate(code: string, chance: number): Work<Difficulty | undefined> {
    return yield* rate(parseCode(code), chance);
  },

  /** Par, if it is proven. The scheduler runs a job of this name only when it has no other. */
  *shortest(code: string): Work<number | undefined> {
    const { moves, proven } = yield* proveShortest(parseCode(code), MAX_NODES_FOR_PAR);
    return proven ? moves : undefined;
  },

  /**
   * Marks hand-ins, or else a table against the sheet on show. A refusal is a sentence for the
   * teacher, and no `Problem` that an element could show.
   */
  *mark(
    text: string,
    sheet: MadeSheet | undefined,
    corrections: Corrections & SheetChoice,
  ): Work<Marked | { refusal: string }> {
    try {
      const handIns = yield* markHandIns(text, { ...corrections, onShow: sheet?.code });
      if (handIns) return handIns;
      if (!sheet) return { refusal: 'There is no sheet to mark against. Type its code.' };
      return { ...sheet, ...(yield* markTable(text, sheet.puzzles, corrections)) };
    } catch (error) {
      if (error instanceof TableError) return { refusal: error.message };
      throw error;
    }
  },
};

/** Throws a `Problem` for attributes that a daily would refuse. */
export function seriesOf(attributes: Query): DailySeries {
  return readSeries(forEngine(attributes), () => ({ readSpecials }));
}

function forEngine(attributes: Query): Settings {
  return { ...attributes, startSize: attributes['start-size'], timeZone: attributes['time-zone'] };
}
