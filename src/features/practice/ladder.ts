import type { Run } from '../../game/player/run.js';
import { freshName, totalOf, withChange } from '../../game/progress/lineage.js';
import { lastingHelp } from '../../game/progress/results.js';
import type { Choice } from '../../game/progress/round.js';
import { SaveSlot } from '../../game/progress/save-slot.js';
import { PRACTICE_PLACE } from '../../game/progress/saved-games.js';
import type { ElementStore } from '../../platform/storage/element-store.js';
import { VersionedStore } from '../../platform/storage/versioned-store.js';
import { levelAfterWin } from './level-rule.js';
import { DEVICE_FORMAT, PRACTICE_FORMAT, type Standing, type Step, nameOf } from './standing.js';

const KEY = 'main';
const DEVICE_KEY = 'name';

export interface PracticeStanding {
  level: number;
  best: number;
  /** How many puzzles have been won. */
  won: number;
}

export function standingOf(step: Standing | undefined): PracticeStanding {
  if (!step) return { level: 1, best: 1, won: 0 };
  return { level: step.reached ?? step.level, best: step.best, won: totalOf(step.wins) };
}

/** One player's way through the levels. It keeps what they do, and moves the level by it. */
export class Ladder {
  readonly #store: ElementStore;
  readonly #standings: VersionedStore<Standing>;
  readonly #devices: VersionedStore<string>;
  readonly #freshName = freshName();
  /** A newcomer's puzzle, until it is played. A mere visit stores nothing. */
  #first: Standing | undefined;
  /** All that this page has done, in case it cannot be stored. */
  #own: Standing | undefined;

  constructor(store: ElementStore) {
    this.#store = store;
    this.#standings = new VersionedStore(store, PRACTICE_FORMAT);
    this.#devices = new VersionedStore(store.quiet, DEVICE_FORMAT);
  }

  /** The name of this device, which also seeds its puzzles. */
  get device(): string {
    return this.#devices.get(DEVICE_KEY) ?? this.#freshName;
  }

  /** The puzzle in play, once there is one. Each use reads storage. */
  get step(): Standing | undefined {
    const [stored, own] = [this.#standings.get(KEY), this.#own];
    return stored && own ? PRACTICE_FORMAT.merge(stored, own, KEY) : (stored ?? own ?? this.#first);
  }

  begin(turn: number, level: number, puzzle: string): void {
    const { winsBefore = 0, reached } = this.step ?? {};
    const step = {
      turn,
      winsBefore: winsBefore + (reached ? 1 : 0),
      level,
      puzzle,
      misses: 0,
      helped: false,
    };
    if (turn) this.#keep(step);
    else this.#first = { ...step, best: level, wins: {} };
  }

  /** A step's puzzle, and where its games are kept. `played` hears of each change. */
  choiceOf(step: Step, played: (isNewBest: boolean) => void): Choice {
    const slot = new SaveSlot(this.#store, `${PRACTICE_PLACE}${step.turn}`, {
      type: 'puzzle',
      puzzle: step.puzzle,
    });
    const saved = slot.resume();
    const now = (latest = this.step): Step =>
      latest && nameOf(latest) === nameOf(step) ? latest : step;
    let before = saved?.run;
    return {
      recipe: slot.named!,
      slot,
      saved,
      shelf: () => ({
        store: this.#store,
        get: () => lastingHelp(now().helped),
        add: ({ helps }) => !helps.length || this.#keep({ ...now(), helped: true }),
      }),
      played: (run) => {
        const latest = this.step!;
        const effort = now(latest);
        if (run.status === 'won' && !effort.reached) this.#win(effort, run, latest);
        else this.#keep({ ...effort, misses: effort.misses + Number(isMiss(before, run)) });
        played(this.step!.best > latest.best);
        before = run;
      },
    };
  }

  #win(step: Step, { aided, facts }: Run, { wins }: Standing): void {
    const reached = levelAfterWin({ ...step, helped: step.helped || aided }, facts.undos > 0);
    this.#keep({ ...step, reached }, withChange(wins, this.device));
  }

  /** False if it could not be stored. */
  #keep(step: Step, wins = {}): boolean {
    const news = { ...step, best: step.reached ?? step.level, wins };
    this.#own = this.#own ? PRACTICE_FORMAT.merge(this.#own, news, KEY) : news;
    this.#devices.merge(DEVICE_KEY, this.device);
    return this.#standings.merge(KEY, news);
  }
}

/** A try is missed when its jumps are cleared without a win. */
function isMiss(before: Run | undefined, run: Run): boolean {
  return !!before?.facts.line.length && before.status !== 'won' && !run.facts.line.length;
}
