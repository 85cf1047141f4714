import { parseCode } from '../../core/rules/code.js';
import { MAX_PEGS_FOR_PAR, countMoves } from '../../core/rules/moves.js';
import { type Position, countPegs } from '../../core/rules/position.js';
import type { ProblemCode } from '../../core/texts/problems.js';
import type { Work } from '../../core/work.js';
import type { Challenge } from '../generator/challenge.js';
import { generate } from '../generator/generate.js';
import { knownShortest } from '../known/known-pars.js';
import { prove, proveShortest } from '../prove.js';
import { type DailySeries, numberOn, recipeOn } from './series.js';
import type { Special } from './specials.js';

/** The puzzle of a date. */
export interface DayOfSeries extends Challenge {
  number: number;
  /** `null` where none is proven. Where one is, `solution` has that many moves. */
  par: number | null;
  /** Absent on an ordinary day. */
  special?: Special;
}

/** Why readers cannot be given this puzzle, if they cannot. */
export function* faultOfSpecial(puzzle: string): Work<ProblemCode | undefined> {
  const { verdict } = yield* prove(parseCode(puzzle));
  if (verdict === 'winnable') return undefined;
  return verdict === 'lost' ? 'unsolvable' : 'undecided';
}

/** The date's special if that can be won, and else its ordinary puzzle. */
export function* dayOfSeries(series: DailySeries, date: string): Work<DayOfSeries> {
  const listed = series.specials[date];
  const special = listed && !(yield* faultOfSpecial(listed.puzzle)) ? listed : undefined;
  const start = special
    ? parseCode(special.puzzle)
    : (yield* generate(recipeOn(series, date), 1))[0].start;
  return { start, ...(yield* bestWin(start)), number: numberOn(series, date), special };
}

function* bestWin(start: Position): Work<Pick<DayOfSeries, 'solution' | 'par'>> {
  const known = knownShortest(start);
  if (known) return { solution: known, par: countMoves(known) };
  if (countPegs(start) > MAX_PEGS_FOR_PAR)
    return { solution: (yield* prove(start)).solution!, par: null };
  const { solution, moves, proven } = yield* proveShortest(start);
  return { solution: solution!, par: proven ? moves! : null };
}
