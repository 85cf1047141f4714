import type { Jump } from '../../core/rules/board.js';
import type { Search, SearchContext } from './context.js';
import { PositionTable } from './position-table.js';
import { Pruner } from './pruner.js';
import { listSteps } from './steps.js';
import { flippedHigh, flippedLow, isLegal, toHoles, toWords } from './words.js';

/** The most lost positions that are remembered, at a memory scale of 1: 16 MB. */
const MAX_TABLE_CAPACITY = 1 << 21;
const FIRST_TABLE_CAPACITY = 512;
/** Study is dear, so a position gets it only once this many have been searched below it. */
const NODES_BEFORE_STUDY = 100;

/**
 * The complete search, which alone may call a position lost.
 *
 * Two jumps that are legal in either order lead to the same position. So a jump that has failed
 * is not tried again further down for as long as it stays legal: it would only lead to something
 * that follows from a lost position.
 */
export function* searchDepthFirst(
  context: SearchContext,
  nodesBeforeStudy = NODES_BEFORE_STUDY,
): Search {
  const { jumps, masks, pegs, isWon, memoryScale, spend } = context;
  const lost = new PositionTable(FIRST_TABLE_CAPACITY);
  const enabledBy: number[][] = [];
  let pruner: Pruner | undefined;

  const byDepth = (): Int32Array => new Int32Array(pegs.length + 1);
  const lows = byDepth();
  const highs = byDepth();
  /** The jump that was played from each position. */
  const path = byDepth();
  /** A stack of jumps. Those of a position lie from its cursor up to its end. */
  const untried = new Int16Array(jumps.length * pegs.length);
  const cursors = byDepth();
  const ends = byDepth();
  /** What `searched` was when each position came up. */
  const arrivals = byDepth();
  let depth = 1;
  let studiedDepth = 0;
  let searched = 0;

  [lows[1], highs[1]] = toWords(pegs);
  const firstJumps = [...jumps.keys()].filter((jump) => isLegal(masks, jump, lows[1], highs[1]));
  untried.set(firstJumps);
  ends[1] = firstJumps.length;

  /** Gives up the present position as lost. */
  function retreat(): void {
    lost.add(lows[depth], highs[depth]);
    if (studiedDepth === depth) {
      pruner?.leave(depth);
      studiedDepth--;
    }
    depth--;
    cursors[depth]++;
  }

  /** Searches until it is time to yield, and says whether the last peg stands on a finish. */
  function advance(): boolean {
    while (depth > 0) {
      const cursor = cursors[depth];
      const end = ends[depth];
      if (cursor === end) {
        if (isWon(depth, lows[depth], highs[depth])) return true;
        retreat();
        continue;
      }
      const jump = untried[cursor];
      const low = lows[depth] ^ flippedLow(masks, jump);
      const high = highs[depth] ^ flippedHigh(masks, jump);
      if ((pruner && !pruner.allows(depth, jump)) || lost.has(low, high)) {
        cursors[depth]++;
        continue;
      }

      path[depth] = jump;
      depth++;
      searched++;
      lows[depth] = low;
      highs[depth] = high;
      arrivals[depth] = searched;

      // Its jumps are the parent's untried ones that are still legal, and those just made legal.
      let top = end;
      for (let i = end - 1; i > cursor; i--) {
        if (isLegal(masks, untried[i], low, high)) untried[top++] = untried[i];
      }
      enabledBy[jump] ??= jumpsEnabledBy(jumps[jump], jumps);
      const enabled = enabledBy[jump];
      for (let i = enabled.length - 1; i >= 0; i--) {
        if (isLegal(masks, enabled[i], low, high)) untried[top++] = enabled[i];
      }
      cursors[depth] = end;
      ends[depth] = top;
      if (spend(1)) break;
    }
    return false;
  }

  function isStudyDue(): boolean {
    return studiedDepth < depth && searched - arrivals[studiedDepth + 1] > nodesBeforeStudy;
  }

  /**
   * Goes back to the first position on the path that has not been studied. What lies below it is
   * searched again with the new bans. The table keeps what was finished.
   */
  function* study(): Generator<undefined, void> {
    studiedDepth++;
    depth = studiedDepth;
    pruner ??= new Pruner(context, yield* listSteps(context));
    const low = lows[depth];
    const high = highs[depth];
    const isLost = yield* pruner.refutes({ low, high, pegs: toHoles(low, high), depth, path });
    if (isLost) retreat();
  }

  while (!advance()) {
    if (depth === 0) return undefined;
    yield;
    if (lost.shouldGrow(MAX_TABLE_CAPACITY * memoryScale)) yield* lost.grow();
    if (isStudyDue()) yield* study();
  }
  return [...path.subarray(1, depth)];
}

/** The jumps that cannot be legal just before this one, and may be just after it. */
function jumpsEnabledBy({ from, over, to }: Jump, jumps: readonly Jump[]): number[] {
  const emptied = (hole: number): boolean => hole === from || hole === over;
  const enabled: number[] = [];
  jumps.forEach((next, jump) => {
    if (emptied(next.from) || emptied(next.over)) return;
    if (next.from === to || next.over === to || emptied(next.to)) enabled.push(jump);
  });
  return enabled;
}
