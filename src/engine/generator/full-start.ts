import { type Board, findHole } from '../../core/rules/board.js';
import { type BoardName, NAMED_BOARDS } from '../../core/rules/named-boards.js';
import { Problem } from '../../core/problem.js';
import { type Challenge, type Goal, challengeEndingOn } from './challenge.js';
import { properSymmetries } from './symmetric/figures.js';
import { type Line, knownLines } from '../known/known-lines.js';

/** The full board with one hole empty, and its stored solution. */
export function fullStart(board: Board, vacancy: number, goal: Goal): Challenge {
  const nameOf = (hole: number): string => board.holes[hole].name;
  const listNames = (holes: (number | undefined)[]): string =>
    board.holes
      .filter((_, hole) => holes.includes(hole))
      .map(({ name }) => name)
      .join(', ');

  const allLines = knownLines(board);
  const lines = allLines.filter((line) => line.vacancy === vacancy);
  if (!lines.length) {
    const choices = listNames(allLines.map((line) => line.vacancy));
    throw new Problem('impossibleVacancy', { vacancy: nameOf(vacancy), choices }, 'vacancy');
  }

  const line =
    typeof goal === 'number'
      ? lines.find(({ finish }) => finish === goal)
      : usualLine(board, lines);
  if (!line) {
    const values = {
      vacancy: nameOf(vacancy),
      goal: nameOf(goal as number),
      choices: listNames(lines.map(({ finish }) => finish)),
    };
    throw new Problem('impossibleGoal', values, 'goal');
  }
  return challengeEndingOn(board, line.finish, goal, line.jumps);
}

/**
 * The vacancy and goal of a full board that is its own mirror image. Where they are left open, the
 * board's traditional vacancy, a ring on the axis and an upright axis are preferred.
 */
export function symmetricFullStart(
  board: Board,
  vacancy: number | undefined,
  goal: Goal,
): { vacancy: number; goal: Goal } {
  const traditional = findHole(board, NAMED_BOARDS[board.name as BoardName].vacancy);
  // This throws if the holes that were asked for cannot be solved at all.
  if (vacancy !== undefined) fullStart(board, vacancy, goal);
  const starts = properSymmetries(board).flatMap((image) =>
    knownLines(board).flatMap(({ vacancy: empty, finish }) => {
      if (empty === undefined || image[empty] !== empty) return [];
      if ((vacancy ?? empty) !== empty || (typeof goal === 'number' && finish !== goal)) return [];
      return { empty, finish, keepsRing: goal === 'any' || image[finish] === finish };
    }),
  );
  if (!starts.length) {
    throw vacancy === undefined
      ? new Problem('noSymmetricExists', { pegs: board.holes.length - 1 }, 'shape')
      : new Problem('vacancyOffAxis', { vacancy: board.holes[vacancy].name }, 'vacancy');
  }
  const withRingKept = starts.filter(({ keepsRing }) => keepsRing);
  const { empty, finish } =
    withRingKept.find((start) => start.empty === traditional && start.finish === traditional) ??
    withRingKept[0] ??
    starts[0];
  return { vacancy: empty, goal: goal === 'any' ? goal : finish };
}

/** Best is a finish in the hole that began empty, then the board's traditional finish. */
function usualLine(board: Board, lines: Line[]): Line {
  const traditional = NAMED_BOARDS[board.name as BoardName].finish;
  return (
    lines.find(({ finish, vacancy }) => finish === vacancy) ??
    lines.find(({ finish }) => board.holes[finish].name === traditional) ??
    lines[0]
  );
}
