import type { Jump } from '../../core/rules/board.js';
import { parseCode } from '../../core/rules/code.js';
import { beginsWith, countMoves } from '../../core/rules/moves.js';
import {
  type Position,
  applyJumps,
  countPegs,
  hasPeg,
  pegHoles,
} from '../../core/rules/position.js';
import { symmetries } from '../../core/rules/symmetry.js';
import { runToEnd } from '../../core/work.js';
import { shortestByCounting } from '../../engine/difficulty/count-wins.js';
import { MAX_GRADED_PEGS } from '../../engine/difficulty/grading.js';
import { knownShortest } from '../../engine/known/known-pars.js';
import type { Lesson } from '../../game/player/game.js';
import type { Level } from './level.js';
import { Plan, type Stage } from './plan.js';

/** A level's plan, which may be played any way round that leaves its start and its ring in place. */
export class BlockLesson implements Lesson {
  readonly isBinding: boolean;
  readonly holdsFirstPeg: boolean;
  /** The one that is written comes first. */
  readonly plans: readonly Plan[];
  readonly #start: Position;
  #par: number | undefined;

  constructor({ puzzle, plan, shows }: Level) {
    const start = parseCode(puzzle);
    this.#start = start;
    this.plans = symmetries(start.board)
      .filter((image) => start.goal === null || image[start.goal] === start.goal)
      .filter((image) => pegHoles(start).every((hole) => hasPeg(start, image[hole])))
      .map((image) => new Plan(start, plan, image));
    this.isBinding = shows !== undefined;
    this.holdsFirstPeg = shows === 'nextJump';
  }

  /** The way round that a position is on, if any. */
  planAt(position: Position): Plan | undefined {
    return this.plans.find((plan) => plan.lineFrom(position));
  }

  lineFrom(position: Position): readonly Jump[] | undefined {
    return this.planAt(position)?.lineFrom(position);
  }

  /** Where a run was last on the plan, and how many jumps ago. `path` begins at the start. */
  lastOnPlan(path: readonly Position[]): { plan: Plan; stage: Stage; astray: number } {
    const astray = [...path].reverse().findIndex((position) => this.planAt(position));
    const position = path.at(-1 - astray)!;
    const plan = this.planAt(position)!;
    return { plan, stage: plan.stageAt(position)!, astray };
  }

  /** Whether these are all jumps of the tricks, in whatever order. */
  isTaughtWay(jumps: readonly Jump[]): boolean {
    return this.plans.some(({ stages }) => {
      const taught = stages.flatMap((stage) => stage.jumps);
      return jumps.every((jump) => taught.some((other) => beginsWith([other], [jump])));
    });
  }

  /** Whether these jumps are known to begin a win at par, which is seldom the way of the tricks. */
  isParLine(jumps: readonly Jump[]): boolean {
    const start = this.#start;
    if (countPegs(start) > MAX_GRADED_PEGS) return beginsWith(knownShortest(start) ?? [], jumps);
    const ending = runToEnd(shortestByCounting(applyJumps(start, jumps), jumps.at(-1)?.to));
    this.#par ??= countMoves(runToEnd(shortestByCounting(start))!);
    return !!ending && countMoves([...jumps, ...ending]) === this.#par;
  }

  pausesAt({ pegs }: Position): boolean {
    return this.plans.some(({ stages }) => stages.some(({ end }) => end.pegs === pegs));
  }
}
