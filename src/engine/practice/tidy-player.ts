/** A model of a player who favours jumps that leave pegs side by side, and sees the end coming. */
import { type Position, applyJump, hasPeg } from '../../core/rules/position.js';
import type { Work } from '../../core/work.js';
import type { Survey } from '../difficulty/analyze.js';

/** With this few pegs left, the player finds a win if there is one. */
const PEGS_IN_SIGHT = 4;
/** Each pair of pegs that a jump leaves side by side makes it this many times as likely. */
const LIKING = 2;

export interface TidyPlay {
  /** The exact chance of winning in one try. */
  chance: number;
  /** The mean number of legal jumps at each step of a win, until the end is in sight. */
  choices: number;
}

/** For a start that can be won. Where the end is in sight at once, the choices are infinite. */
export function* tidyPlay(start: Position, isWinnable: Survey['isWinnable']): Work<TidyPlay> {
  const { holes, jumps } = start.board;
  const neighbours = holes.map(() => new Set<number>());
  for (const { from, over } of jumps) {
    neighbours[from].add(over);
    neighbours[over].add(from);
  }
  const pegged = holes.map((_, hole) => hasPeg(start, hole));
  const steps = pegged.filter(Boolean).length - PEGS_IN_SIGHT;
  if (steps <= 0) return { chance: 1, choices: Infinity };
  const known = new Map<bigint, TidyPlay>();

  function company(hole: number): number {
    let count = 0;
    for (const other of neighbours[hole]) if (pegged[other]) count++;
    return count;
  }

  /** `pegged` follows the position, as reading its bits each time would be far slower. */
  function* playFrom(position: Position, stepsLeft: number): Work<TidyPlay> {
    if (!stepsLeft) return { chance: 1, choices: 0 };
    const legal = jumps.filter(({ from, over, to }) => pegged[from] && pegged[over] && !pegged[to]);
    let [weights, wins, laterChoices] = [0, 0, 0];
    for (const jump of legal) {
      const { from, over, to } = jump;
      const weight = LIKING ** (company(to) - company(from) - company(over));
      weights += weight;
      const after = applyJump(position, jump);
      if (!known.has(after.pegs)) {
        if (!isWinnable(after)) continue;
        [pegged[from], pegged[over], pegged[to]] = [false, false, true];
        known.set(after.pegs, yield* playFrom(after, stepsLeft - 1));
        [pegged[from], pegged[over], pegged[to]] = [true, true, false];
      }
      const { chance, choices } = known.get(after.pegs)!;
      wins += weight * chance;
      laterChoices += weight * chance * choices;
    }
    yield;
    return { chance: wins / weights, choices: legal.length / steps + laterChoices / wins };
  }

  return yield* playFrom(start, steps);
}
