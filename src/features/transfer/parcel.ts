/** How much of a player's progress goes into a link. A file always has all of it. */

import { GAME_FORMAT } from '../../game/progress/saved-games.js';
import { readItem } from '../../platform/storage/format.js';
import type { ProgressData, StoredItem } from '../../platform/storage/progress-data.js';
import { type QrCode, qrCodeOf } from '../../platform/ui/qr-code.js';
import { writeLink } from './link.js';

/** A code of 137 squares a side. A denser one is hard to scan from a phone's screen. */
const MAX_QR_VERSION = 30;
/** Some chats and mail programs cut a longer link. */
const COMFORTABLE_LINK = 4000;

export interface Parcel {
  readonly link: string;
  /** Absent where even the results are too many for one. */
  readonly code: QrCode | undefined;
  /** Whether the code or the link leaves anything out. */
  readonly isAbridged: boolean;
}

export function parcelOf(progress: ProgressData, page: string): Parcel {
  const inPlay = withoutOldJumps(progress);
  const links = [progress, inPlay, { ...inPlay, games: {} }].map((one) => writeLink(page, one));
  const link = links[0].length <= COMFORTABLE_LINK ? links[0] : links[1];
  for (const inCode of links) {
    const code = inCode.length <= COMFORTABLE_LINK && qrCodeOf(inCode, MAX_QR_VERSION);
    if (code) return { link, code, isAbridged: inCode !== links[0] };
  }
  return { link, code: undefined, isAbridged: link !== links[0] };
}

/** Every result, all help that still counts, and the games that are under way. */
function withoutOldJumps(progress: ProgressData): ProgressData {
  const brief = ({ best, helpedAt, ...item }: StoredItem): StoredItem => ({
    ...item,
    ...(!!item.helped && !!helpedAt && { helpedAt }),
    ...(best && { best: withoutLine(best) }),
  });
  const each = (items: Items, change: (item: StoredItem) => StoredItem): Items =>
    Object.fromEntries(Object.entries(items).map(([key, item]) => [key, change(item)]));
  const only = (items: Items, isKept: (item: StoredItem) => unknown): Items =>
    Object.fromEntries(Object.entries(items).filter(([, item]) => isKept(item)));
  return {
    ...progress,
    days: each(progress.days, brief),
    levels: each(progress.levels, brief),
    games: only(progress.games, isGameUnderWay),
    help: only(progress.help, ({ helped }) => helped),
  };
}

function withoutLine(best: { won: boolean; line?: unknown }): { won: boolean } {
  const copy = { ...best };
  delete copy.line;
  return copy;
}

export function isGameUnderWay(game: StoredItem): boolean {
  return !!readItem(GAME_FORMAT, game)?.run.underWay;
}

type Items = Record<string, StoredItem>;
