import type { Board } from '../rules/board.js';
import { type BoardName, NAMED_BOARDS } from '../rules/named-boards.js';
import { Problem } from '../rules/problem.js';
import { type Challenge, type Goal, challengeEndingOn } from './challenge.js';
import { type Line, knownLines } from './known-lines.js';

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

/** Best is a finish in the hole that began empty, then the board's traditional finish. */
function usualLine(board: Board, lines: Line[]): Line {
  const traditional = NAMED_BOARDS[board.name as BoardName].finish;
  return (
    lines.find(({ finish, vacancy }) => finish === vacancy) ??
    lines.find(({ finish }) => board.holes[finish].name === traditional) ??
    lines[0]
  );
}
