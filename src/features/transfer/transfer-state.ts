import { Problem, asProblem } from '../../core/problem.js';
import type { ProgressController } from '../../game/progress/progress-controller.js';
import { PROGRESS_NAME } from '../../platform/browser/incoming-link.js';
import type {
  CheckedProgress,
  ProgressData,
  StoredItem,
} from '../../platform/storage/progress-data.js';
import { MAX_BYTES, readLink, unwrapped } from './link.js';
import { type Parcel, isGameUnderWay, parcelOf, placedOn } from './parcel.js';

type MovableProgress = Pick<ProgressController, 'data' | 'store' | 'check' | 'merge'>;

interface TransferPanel {
  /** The page that a link is to open. */
  address(): string;
  /** The code of the puzzle on the board. */
  readonly puzzle: string;
}

/** What some progress holds, in a player's terms. */
export interface Contents {
  readonly days: number;
  readonly levels: number;
  readonly practice: number;
  readonly records: number;
  readonly games: number;
}

export type Step =
  | { readonly kind: 'send' }
  | { readonly kind: 'receive'; readonly problem?: Problem }
  | { readonly kind: 'arrived'; readonly contents: Contents; readonly progress: CheckedProgress }
  | { readonly kind: 'merged'; readonly contents: Contents; readonly isStored: boolean };

/** "Move my progress", from the player's first press to their last. */
export class TransferState {
  /** A link and a code take a moment to make, so they are kept for as long as the progress is. */
  #outgoing: { data: ProgressData; parcel: Parcel } | undefined;
  #step: Step;
  #pasted = '';
  readonly #progress: MovableProgress;
  readonly #panel: TransferPanel;
  readonly #changed: () => void;

  constructor(progress: MovableProgress, panel: TransferPanel, changed: () => void) {
    this.#progress = progress;
    this.#panel = panel;
    this.#changed = changed;
    this.#step = { kind: isEmpty(contentsOf(progress.data)) ? 'receive' : 'send' };
  }

  get step(): Step {
    return this.#step;
  }

  get pasted(): string {
    return this.#pasted;
  }

  get canKeep(): boolean {
    return this.#progress.store.isKept;
  }

  get outgoing(): { data: ProgressData; parcel: Parcel } {
    const { data } = this.#progress;
    if (JSON.stringify(data) !== JSON.stringify(this.#outgoing?.data)) {
      const { address, puzzle } = this.#panel;
      const parcel = parcelOf(data, { address: address(), path: location.pathname, puzzle });
      this.#outgoing = { data, parcel };
    }
    return this.#outgoing!;
  }

  choose(kind: 'send' | 'receive'): void {
    this.#enter({ kind });
  }

  editPasted(text: string): void {
    this.#pasted = text;
    this.#enter({ kind: 'receive' });
  }

  /** Takes a link, or the text of a file. Nothing is merged until the player agrees. */
  receive(text: string): void {
    try {
      const isFile = text.trimStart().startsWith('{');
      const data = isFile ? parseFile(text) : placedOn(location.pathname, readLink(text));
      const progress = this.#progress.check(data);
      this.#enter({ kind: 'arrived', contents: contentsOf(data as ProgressData), progress });
    } catch (error) {
      this.#enter({ kind: 'receive', problem: asProblem(error) });
    }
  }

  async receiveFile(file: Blob): Promise<void> {
    const refuse = (problem: Problem): void => this.#enter({ kind: 'receive', problem });
    if (file.size > MAX_BYTES) return refuse(new Problem('progressTooLarge'));
    try {
      const text = await file.text();
      const isOurs = text.trimStart().startsWith('{') || unwrapped(text).includes(PROGRESS_NAME);
      if (isOurs) this.receive(text);
      else refuse(new Problem('notProgressFile'));
    } catch (error) {
      refuse(asProblem(error));
    }
  }

  agree(): void {
    const step = this.#step;
    if (step.kind !== 'arrived' || !this.canKeep) return;
    this.#pasted = '';
    this.#enter({
      kind: 'merged',
      contents: step.contents,
      isStored: this.#progress.merge(step.progress),
    });
  }

  #enter(step: Step): void {
    this.#step = step;
    this.#changed();
  }
}

function parseFile(text: string): unknown {
  try {
    return JSON.parse(text.trimStart());
  } catch {
    throw new Problem(/^\s*\{\s*"version"/.test(text) ? 'cutOffFile' : 'notProgressFile');
  }
}

export function contentsOf(progress: Partial<ProgressData>): Contents {
  const { days, levels, practice, records, games } = progress;
  const winsByDevice = Object.values<number>(Object(practice?.main?.wins));
  const count = (
    items: Record<string, StoredItem> | undefined,
    test: (item: StoredItem) => unknown,
  ): number => Object.values(items ?? {}).filter(test).length;
  return {
    days: count(days, ({ best }) => best),
    levels: count(levels, ({ best }) => best),
    practice: winsByDevice.reduce((sum, wins) => sum + wins, 0),
    records: count(records, () => true),
    games: count(games, isGameUnderWay),
  };
}

export function isEmpty(contents: Contents): boolean {
  return Object.values(contents).every((count) => count === 0);
}
