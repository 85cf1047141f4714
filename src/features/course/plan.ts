import { type Jump, findHole } from '../../core/rules/board.js';
import {
  type Position,
  applyJump,
  applyJumps,
  countPegs,
  findJump,
  hasPeg,
  legalJumps,
  pegHoles,
} from '../../core/rules/position.js';
import type { Symmetry } from '../../core/rules/symmetry.js';
import type { Level, Trick } from './level.js';
import { type Step, stepOf } from './steps.js';

const HOLES_IN_A_JUMP = 3;

/** The part of a plan that one trick plays. */
export interface Stage {
  readonly trick: Trick;
  readonly start: Position;
  readonly end: Position;
  readonly jumps: readonly Jump[];
  /** The pegs that it clears. Plain jumps have no block. */
  readonly block: readonly number[];
  /** The holes whose pegs take part, and are filled again at the end. */
  readonly helpers: readonly number[];
}

/** A win in stages. A player is on the plan while the stage in hand can still end as planned. */
export class Plan {
  readonly stages: readonly Stage[];
  readonly #ways = new Map<bigint, readonly Jump[] | undefined>();

  /** The plan as it is written, turned or mirrored by `image`. */
  constructor(puzzle: Position, written: Level['plan'] = [], image: Symmetry) {
    let start = puzzle;
    this.stages = written.map(([trick, text]) => {
      const stage = readStage(trick, text, start, image);
      start = stage.end;
      return stage;
    });
    // Of several ways through a stage, hints take the one that was taught.
    for (const { start: from, jumps } of this.stages) {
      jumps.forEach((_, i) =>
        this.#ways.set(applyJumps(from, jumps.slice(0, i)).pegs, jumps.slice(i)),
      );
    }
  }

  get blocks(): Stage[] {
    return this.stages.filter(({ block }) => block.length);
  }

  /** The stage in hand, which the number of pegs tells. */
  stageAt(position: Position): Stage | undefined {
    const pegs = countPegs(position);
    return this.stages.find(({ end }) => countPegs(end) < pegs);
  }

  lineFrom(position: Position): readonly Jump[] | undefined {
    const stage = this.stageAt(position);
    if (!stage) return undefined;
    // A block must be gone before the next is begun, or the words for that one would be wrong.
    const isBeginning = countPegs(position) === countPegs(stage.start);
    if (isBeginning && position.pegs !== stage.start.pegs) return undefined;
    const way = this.#wayTo(stage.end, position);
    const later = this.stages.slice(this.stages.indexOf(stage) + 1);
    return way && [...way, ...later.flatMap(({ jumps }) => jumps)];
  }

  /** Absent away from the plan, and once the blocks have gone. */
  stepAt(position: Position): Step | undefined {
    const stage = this.stageAt(position);
    const jump = this.lineFrom(position)?.[0];
    return stage?.block.length && jump ? stepOf(stage, position, jump) : undefined;
  }

  #wayTo(end: Position, position: Position): readonly Jump[] | undefined {
    if (position.pegs === end.pegs) return [];
    const jumpsLeft = countPegs(position) - countPegs(end);
    const differences = countPegs({ ...position, pegs: position.pegs ^ end.pegs });
    if (differences > HOLES_IN_A_JUMP * jumpsLeft) return undefined;
    if (!this.#ways.has(position.pegs)) this.#ways.set(position.pegs, this.#search(end, position));
    return this.#ways.get(position.pegs);
  }

  #search(end: Position, position: Position): readonly Jump[] | undefined {
    for (const jump of legalJumps(position)) {
      const rest = this.#wayTo(end, applyJump(position, jump));
      if (rest) return [jump, ...rest];
    }
    return undefined;
  }
}

function readStage(trick: Trick, text: string, start: Position, image: Symmetry): Stage {
  let end = start;
  const jumps = text.split(' ').map((pair) => {
    const [from, to] = pair.split('-').map((name) => image[findHole(start.board, name)!]);
    const jump = findJump(end, from, to);
    if (typeof jump === 'string') throw new Error(`The plan's ${pair} is not legal.`);
    end = applyJump(end, jump);
    return jump;
  });
  const touched = jumps.flatMap(({ from, over }) => [from, over]);
  const pegs = trick === 'jumps' ? [] : pegHoles(start).filter((hole) => touched.includes(hole));
  const block = pegs.filter((hole) => !hasPeg(end, hole));
  return { trick, start, end, jumps, block, helpers: pegs.filter((hole) => hasPeg(end, hole)) };
}
