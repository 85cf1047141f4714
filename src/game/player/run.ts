import type { Jump } from '../../core/rules/board.js';
import { countMoves, movesOf } from '../../core/rules/moves.js';
import {
  type Position,
  applyJump,
  countPegs,
  isWon,
  legalJumps,
} from '../../core/rules/position.js';

export type RunStatus = 'playing' | 'stuck' | 'won' | 'finished';

/** A lost game that is played on, for the fewest pegs. */
export interface Aim {
  /** How many jumps had been made when it was set. */
  readonly after: number;
  readonly pegs: number;
  /** Whether no fewer can be left. */
  readonly proven: boolean;
}

export interface RunFacts {
  /** The jumps made, then those that can be redone. */
  readonly line: readonly Jump[];
  /** How many of them are on the board. */
  readonly played: number;
  readonly hints: number;
  readonly undos: number;
  readonly solutionViewed: boolean;
  /** Whether other help counts against this run: from an earlier one, or marks that were seen. */
  readonly helpedEarlier: boolean;
  /** Whether the player has ended the run without a win. */
  readonly finished: boolean;
  readonly aim?: Aim;
}

const FRESH: RunFacts = {
  line: [],
  played: 0,
  hints: 0,
  undos: 0,
  solutionViewed: false,
  helpedEarlier: false,
  finished: false,
};

/** One attempt at a puzzle: its jumps and the help that it had. A change makes a new `Run`. */
export class Run {
  readonly start: Position;
  readonly facts: RunFacts;
  /** The jumps on the board. */
  readonly jumps: readonly Jump[];
  /** The start, and the position after each of those jumps. */
  readonly path: readonly Position[];
  readonly position: Position;
  /** The jumps that can be made there. A run that is over has none. */
  readonly openJumps: readonly Jump[];
  readonly status: RunStatus;

  constructor(start: Position, facts: Partial<RunFacts> = {}) {
    this.start = start;
    this.facts = { ...FRESH, ...facts };
    this.jumps = this.facts.line.slice(0, this.facts.played);
    const path = [start];
    for (const jump of this.jumps) path.push(applyJump(path.at(-1)!, jump));
    this.path = path;
    this.position = path.at(-1)!;
    this.openJumps = this.facts.finished ? [] : legalJumps(this.position);
    this.status = statusOf(this);
  }

  get moves(): number {
    return countMoves(this.jumps);
  }

  /** The jumps of the last move. */
  get chain(): readonly Jump[] {
    return movesOf(this.jumps).at(-1) ?? [];
  }

  get over(): boolean {
    return this.status === 'won' || this.status === 'finished';
  }

  /** Whether there are jumps that leaving this run would lose. */
  get underWay(): boolean {
    return this.jumps.length > 0 && !this.over;
  }

  /** Whether the player has jumped, even if all has been undone since, and may want to go on. */
  get begun(): boolean {
    return this.facts.line.length > 0 && !this.over;
  }

  get aided(): boolean {
    const { hints, solutionViewed, helpedEarlier } = this.facts;
    return hints > 0 || solutionViewed || helpedEarlier;
  }

  /** The aim, once so few pegs are left. */
  get reachedAim(): Aim | undefined {
    const { aim } = this.facts;
    return aim && countPegs(this.position) <= aim.pegs ? aim : undefined;
  }

  get jumpToRedo(): Jump | undefined {
    return this.over ? undefined : this.facts.line[this.facts.played];
  }

  with(changes: Partial<RunFacts>): Run {
    return new Run(this.start, { ...this.facts, ...changes });
  }

  play(jump: Jump): Run {
    return this.with({ line: [...this.jumps, jump], played: this.facts.played + 1 });
  }

  redo(): Run {
    return this.with({ played: this.facts.played + 1 });
  }

  undo(count: number): Run {
    const { aim, undos } = this.facts;
    const played = this.facts.played - count;
    return this.with({
      played,
      undos: undos + count,
      aim: aim && aim.after <= played ? aim : undefined,
    });
  }
}

function statusOf({ position, facts, openJumps }: Run): RunStatus {
  if (isWon(position)) return 'won';
  if (facts.finished) return 'finished';
  return openJumps.length ? 'playing' : 'stuck';
}
