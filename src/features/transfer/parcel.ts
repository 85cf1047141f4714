/** How much of a player's progress goes into a link. A file always has all of it. */

import { GAME_FORMAT } from '../../game/progress/saved-games.js';
import { type Fields, readItem } from '../../platform/storage/format.js';
import type { ProgressData, StoredItem } from '../../platform/storage/progress-data.js';
import { type QrCode, qrCodeOf } from '../../platform/ui/qr-code.js';
import { writeLink } from './link.js';

/** A code of 137 squares a side. A denser one is hard to scan from a phone's screen. */
const MAX_QR_VERSION = 30;
/** Some chats take no longer message. */
const CHAT_LENGTH = 2000;
/** The key of a plain game starts with its page. Those of the other elements belong to the whole site. */
const SITE_WIDE_GAME = /^(daily[ :]|course:|practice:)/;

export interface Sender {
  /** The page that the link opens. */
  readonly address: string;
  /** The path that this page's games are saved under, which may be private. */
  readonly path: string;
  /** The code of the puzzle on the board. */
  readonly puzzle: string;
}

export interface Parcel {
  readonly link: string;
  /** Absent where even the results are too many for one. */
  readonly code: QrCode | undefined;
  readonly isTooLongForChat: boolean;
  /** Whether it leaves anything out, and how many games under way. */
  readonly isAbridged: boolean;
  readonly gamesLeftOut: number;
}

/** The fullest link that a chat takes, or else a QR code. Each has every result. */
export function parcelOf(progress: ProgressData, { address, path, puzzle }: Sender): Parcel {
  const games = withoutPaths(progress.games, path);
  const results = withoutOldJumps(progress);
  const isInHand = (game: StoredItem): boolean => game.puzzle === puzzle;
  const choices = [
    { ...progress, games },
    { ...results, games: only(games, (game) => isInHand(game) || isGameUnderWay(game)) },
    { ...results, games: only(games, isInHand) },
    { ...results, games: {} },
  ].map((data) => ({ data, link: writeLink(address, data) }));
  const { data, link } =
    choices.find(({ link }) => link.length <= CHAT_LENGTH) ??
    choices.find(({ link }) => qrCodeOf(link, MAX_QR_VERSION)) ??
    choices[1];
  const leftOut = (isCounted: (game: StoredItem) => boolean): number =>
    Object.values(progress.games).filter(isCounted).length -
    Object.values(data.games).filter(isCounted).length;
  return {
    link,
    code: qrCodeOf(link, MAX_QR_VERSION),
    isTooLongForChat: link.length > CHAT_LENGTH,
    isAbridged: data !== choices[0].data || leftOut(() => true) > 0,
    gamesLeftOut: leftOut(isGameUnderWay),
  };
}

/** This page's games go without its path. Those of other pages stay behind. */
function withoutPaths(games: Items, path: string): Items {
  const entries = Object.entries(games).flatMap(([key, game]) => {
    if (key.startsWith(`${path}#`)) return [[key.slice(path.length), game]];
    return SITE_WIDE_GAME.test(key) ? [[key, game]] : [];
  });
  return Object.fromEntries(entries);
}

/** Gives the games that came without a path to the page where the link is opened. */
export function placedOn(path: string, data: Fields): Fields {
  if (!data.games) return data;
  const placed = (key: string): string => (key.startsWith('#') ? path + key : key);
  const entries = Object.entries(data.games).map(([key, game]) => [placed(key), game]);
  return { ...data, games: Object.fromEntries(entries) };
}

/** Every result, and all help that still counts. */
function withoutOldJumps(progress: ProgressData): ProgressData {
  const brief = ({ best, ...item }: StoredItem): StoredItem => ({
    ...item,
    cleared: undefined,
    ...(best && { best: withoutLine(best) }),
  });
  const each = (items: Items, change: (item: StoredItem) => StoredItem): Items =>
    Object.fromEntries(Object.entries(items).map(([key, item]) => [key, change(item)]));
  return {
    ...progress,
    days: each(progress.days, brief),
    levels: each(progress.levels, brief),
    help: only(progress.help, ({ helps }) => helps),
  };
}

function only(items: Items, isKept: (item: StoredItem) => unknown): Items {
  return Object.fromEntries(Object.entries(items).filter(([, item]) => isKept(item)));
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
