import { legalJumps, play } from '../../dist/engine.js';

/** Tries every jump after every jump, on the text of codes. It uses nothing of the solver. */
export function plainSearch(puzzle) {
  const goal = puzzle.split(':')[2];
  const pegsIn = (code) => code.split(':')[1].match(/x/g).length;
  const choices = new Map();
  const visit = (code) => {
    if (choices.has(code)) return;
    choices.set(
      code,
      legalJumps(code).map((jump) => ({ ...jump, after: play(code, [jump]) })),
    );
    for (const { after } of choices.get(code)) visit(after);
  };
  visit(puzzle);
  const allJumps = [...choices.values()].flat();

  const known = new Map();
  function fewestMoves(code, held) {
    if (pegsIn(code) === 1) return !goal || held === goal ? 0 : Infinity;
    if (!known.has(code))
      known.set(
        code,
        choices.get(code).map(({ from, to, after }) => [from, fewestMoves(after, to)]),
      );
    return Math.min(...known.get(code).map(([from, moves]) => moves + (from === held ? 0 : 1)));
  }

  return {
    /** The fewest moves of any win that begins with these jumps. */
    best(jumps) {
      const moves = jumps.filter(({ from }, i) => from !== jumps[i - 1]?.to).length;
      return moves + fewestMoves(play(puzzle, jumps), jumps.at(-1)?.to);
    },
    fewestPegs: Math.min(...[...choices.keys()].map(pegsIn)),
    finishes: [
      ...new Set(allJumps.filter(({ after }) => pegsIn(after) === 1).map(({ to }) => to)),
    ].sort(),
    isEverUsed: (hole) => allJumps.some(({ from, over }) => from === hole || over === hole),
  };
}
