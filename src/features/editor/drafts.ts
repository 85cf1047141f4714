/**
 * Pegs that have been tapped in, and neither played nor given up. They stay on their device.
 *
 *     key    peg-solitaire:draft:PATH#WIDGET BOARD
 *     value  { version: 1, position, over, savedAt }
 *
 * `position` is a code, and `over` that of the puzzle whose game waits under the editor.
 */
import type { Board } from '../../core/rules/board.js';
import { formatCode, parseCode } from '../../core/rules/code.js';
import type { Position } from '../../core/rules/position.js';
import { type Format, higher, isTime, timeAfter } from '../../platform/storage/format.js';
import type { Store } from '../../platform/storage/store.js';
import { VersionedStore } from '../../platform/storage/versioned-store.js';

interface Draft {
  readonly position: Position;
  readonly over: string;
  readonly savedAt: number;
}

const FORMAT: Format<Draft> = {
  sort: 'draft',
  version: 1,
  read: ({ position, over, savedAt }) => ({
    position: parseCode(position as string),
    over: `${over}`,
    savedAt: isTime(savedAt) ? savedAt : 0,
  }),
  write: ({ position, over, savedAt }) => ({ position: formatCode(position), over, savedAt }),
  merge: (a, b) =>
    higher(
      a,
      b,
      ({ savedAt }) => [savedAt],
      ({ position }) => formatCode(position),
    ),
};

/** One widget's drafts, one for each board. */
export class Drafts {
  readonly #items: VersionedStore<Draft>;
  readonly #prefix: string;

  constructor(store: Store, place: string) {
    this.#items = new VersionedStore(store, FORMAT);
    this.#prefix = `${place} `;
  }

  on(board: Board): Position | undefined {
    return this.#items.get(this.#keyOf(board))?.position;
  }

  over(puzzle: string): Position | undefined {
    const own = this.#items.entries().filter(([key]) => key.startsWith(this.#prefix));
    return own.find(([, draft]) => draft.over === puzzle)?.[1].position;
  }

  /** A board with no pegs is nothing to keep. */
  keep(position: Position, over: string): void {
    if (!position.pegs) return this.drop(position.board);
    const key = this.#keyOf(position.board);
    this.#items.merge(key, {
      position,
      over,
      savedAt: timeAfter(this.#items.get(key)?.savedAt, new Date()),
    });
  }

  drop(board: Board): void {
    this.#items.remove(this.#keyOf(board));
  }

  #keyOf(board: Board): string {
    return this.#prefix + formatCode({ board, pegs: 0n, goal: null });
  }
}
