import type { Position, Proof } from '../core/rules/position.js';
import type { Work } from '../core/work.js';
import { assertSolves } from './generator/challenge.js';
import { type Shortest, shortest } from './solver/shortest/shortest.js';
import { solve } from './solver/solve.js';

/** The solver's verdict, with any solution passed by the checker. */
export function* prove(position: Position, maxNodes?: number): Work<Proof, never> {
  const proof = yield* solve(position, maxNodes);
  if (proof.solution) assertSolves(position, proof.solution);
  return proof;
}

/** The search for the fewest moves, with any solution passed by the checker. */
export function* proveShortest(position: Position, maxNodes?: number): Work<Shortest, never> {
  const result = yield* shortest(position, maxNodes);
  if (result.solution) assertSolves(position, result.solution);
  return result;
}
