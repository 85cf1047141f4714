import { type NamedJump, nameJumps } from '../../../core/rules/board.js';
import { formatCode } from '../../../core/rules/code.js';
import type { Position } from '../../../core/rules/position.js';
import { Run } from '../../../game/player/run.js';
import { type Result, readLine, resultOf } from '../../../game/progress/result.js';
import { type Shelf, type Standing, lastingHelp } from '../../../game/progress/results.js';
import type { ElementStore } from '../../../platform/storage/element-store.js';
import type { SheetWork } from './sheet-work.js';
import type { ChallengeRecord } from './work-format.js';

/** What has been done on one challenge, as plain data. */
export interface ChallengeState {
  /** The start, as a puzzle code. */
  puzzle: string;
  /** Those of the best win. Before a win, those on the board, or else of the best run that ended. */
  jumps: NamedJump[];
  won: boolean;
  moves: number;
  aided: boolean;
}

/** One challenge's share of the work on a sheet. It keeps the results of that challenge's game. */
export class ChallengeWork implements Shelf {
  readonly #start: Position;
  readonly #key: string;
  readonly #sheet: SheetWork;

  constructor(sheet: SheetWork, index: number, start: Position) {
    this.#sheet = sheet;
    this.#start = start;
    this.#key = `${index} ${formatCode(start)}`;
  }

  get store(): ElementStore {
    return this.#sheet.store;
  }

  /** The run that was left on the board. */
  get lastRun(): Run {
    return this.#runOf(this.#record.last);
  }

  /** The run that a teacher gets to see. Help that came after a win does not count against it. */
  get shownRun(): Run {
    const { best, helped } = this.#record;
    const { lastRun } = this;
    const run = best?.won || !lastRun.jumps.length ? this.#runOf(best) : lastRun;
    return helped && !run.over ? run.with({ helpedEarlier: true }) : run;
  }

  get status(): 'won' | 'begun' | 'untouched' {
    const { status, jumps, aided } = this.shownRun;
    if (status === 'won') return 'won';
    return jumps.length || aided ? 'begun' : 'untouched';
  }

  get published(): ChallengeState {
    const { jumps, status, moves, aided } = this.shownRun;
    return {
      puzzle: formatCode(this.#start),
      jumps: nameJumps(this.#start.board, jumps),
      won: status === 'won',
      moves,
      aided,
    };
  }

  get(): Standing {
    return { ...lastingHelp(this.#record.helped), best: this.#record.best };
  }

  add({ helps, best }: Standing): boolean {
    return this.#sheet.change(this.#key, { best, ...(helps.length && { helped: true }) });
  }

  noteRun(run: Run): void {
    const last = resultOf({ run, par: undefined });
    this.#sheet.change(this.#key, { last, best: run.status === 'stuck' ? last : undefined });
  }

  get #record(): ChallengeRecord {
    return this.#sheet.recordOf(this.#key);
  }

  #runOf(result: Result | undefined): Run {
    const line = readLine(result?.line, this.#start) ?? [];
    return new Run(this.#start, { line, played: line.length, helpedEarlier: !!result?.aided });
  }
}
