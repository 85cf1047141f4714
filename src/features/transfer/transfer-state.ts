import { Problem, asProblem } from '../../core/problem.js';
import { formatCode } from '../../core/rules/code.js';
import type { Player } from '../../game/player/player.js';
import { totalOf } from '../../game/progress/lineage.js';
import type { ProgressController } from '../../game/progress/progress-controller.js';
import type { MessageKey } from '../../locales/en.js';
import { copyText } from '../../platform/browser/clipboard.js';
import { PROGRESS_NAME, dropIncomingLink } from '../../platform/browser/incoming-link.js';
import { publicAddress } from '../../platform/browser/page-address.js';
import type {
  CheckedProgress,
  ProgressData,
  StoredItem,
} from '../../platform/storage/progress-data.js';
import { MAX_BYTES, readLink, unwrapped } from './link.js';
import { type Parcel, isGameUnderWay, parcelOf, placedOn } from './parcel.js';

/** What some progress holds, in a player's terms. A sort that it has none of is left out. */
export type Contents = [sort: MessageKey, count: number][];

type Step =
  | { readonly kind: 'send' }
  | { readonly kind: 'receive'; readonly problem?: Problem }
  | { readonly kind: 'arrived'; readonly contents: Contents; readonly progress: CheckedProgress }
  | { readonly kind: 'merged'; readonly isStored: boolean };

/** "Move my progress", from the player's first press to their last. */
export class TransferState {
  step: Step;
  pasted = '';
  /** What came of the last press on Copy. */
  copied: 'linkCopied' | 'copyLinkByHand' | undefined;
  /** A link and a code take a moment to make, so they are kept for as long as the progress is. */
  #outgoing: { data: ProgressData; parcel: Parcel } | undefined;
  readonly #player: Player;
  readonly #progress: ProgressController;
  readonly #shareUrl: string;
  readonly #puzzle: string;

  constructor(player: Player) {
    const { progress, shareUrl = '' } = player.deal!.offers();
    this.#player = player;
    this.#progress = progress!;
    this.#shareUrl = shareUrl;
    this.#puzzle = formatCode(player.game.run.start);
    this.step = { kind: contentsOf(progress!.data).length ? 'send' : 'receive' };
  }

  get canKeep(): boolean {
    return this.#progress.store.isKept;
  }

  get outgoing(): { data: ProgressData; parcel: Parcel } {
    const { data } = this.#progress;
    if (JSON.stringify(data) !== JSON.stringify(this.#outgoing?.data)) {
      const address = publicAddress(this.#shareUrl);
      const parcel = parcelOf(data, { address, path: location.pathname, puzzle: this.#puzzle });
      this.#outgoing = { data, parcel };
    }
    return this.#outgoing!;
  }

  choose(kind: 'send' | 'receive'): void {
    this.#enter({ kind });
  }

  async copyLink(link: string): Promise<void> {
    this.copied = (await copyText(link)) ? 'linkCopied' : 'copyLinkByHand';
    this.#player.element.requestUpdate();
  }

  editPasted(text: string): void {
    this.pasted = text;
    this.#enter({ kind: 'receive' });
  }

  /** Takes a link, or the text of a file. Nothing is merged until the player agrees. */
  receive(text: string): void {
    try {
      const data = isFile(text) ? parseFile(text) : placedOn(location.pathname, readLink(text));
      const progress = this.#progress.check(data);
      this.#enter({ kind: 'arrived', contents: contentsOf(data as ProgressData), progress });
    } catch (error) {
      this.#enter({ kind: 'receive', problem: asProblem(error) });
    }
  }

  async receiveFile(file: Blob): Promise<void> {
    try {
      if (file.size > MAX_BYTES) throw new Problem('progressTooLarge');
      const text = await file.text();
      const isOurs = isFile(text) || unwrapped(text).includes(PROGRESS_NAME);
      if (!isOurs) throw new Problem('notProgressFile');
      this.receive(text);
    } catch (error) {
      this.#enter({ kind: 'receive', problem: asProblem(error) });
    }
  }

  agree(): void {
    const { step } = this;
    if (step.kind !== 'arrived' || !this.canKeep) return;
    this.pasted = '';
    this.#enter({ kind: 'merged', isStored: this.#progress.merge(step.progress) });
    dropIncomingLink();
  }

  close(): void {
    this.#player.open(undefined);
  }

  #enter(step: Step): void {
    this.step = step;
    this.#player.element.requestUpdate();
  }
}

const isFile = (text: string): boolean => text.trimStart().startsWith('{');

function parseFile(text: string): unknown {
  try {
    return JSON.parse(text.trimStart());
  } catch {
    throw new Problem(/^\s*\{\s*"version"/.test(text) ? 'cutOffFile' : 'notProgressFile');
  }
}

export function contentsOf(progress: Partial<ProgressData>): Contents {
  const { days, levels, practice, records, games } = progress;
  const count = (
    items: Record<string, StoredItem> | undefined,
    test: (item: StoredItem) => unknown,
  ): number => Object.values(items ?? {}).filter(test).length;
  const all: Contents = [
    ['dayCount', count(days, ({ best }) => best)],
    ['levelCount', count(levels, ({ best }) => best)],
    ['practiceCount', totalOf(Object(practice?.main?.wins))],
    ['recordCount', count(records, () => true)],
    ['gameCount', count(games, isGameUnderWay)],
  ];
  return all.filter(([, number]) => number);
}
