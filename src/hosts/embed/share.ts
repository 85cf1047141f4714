import type { PegSolitaire } from '../../entries/index.js';
import { publicPartOf } from '../../platform/browser/page-address.js';
import { addressOf } from './address.js';
import { DAILY, type GameHolder, hasTag } from './elements.js';
import { type Query, pick } from './query.js';
import { sitePageFor } from './site-pages.js';

type Sharer = HTMLElement & { shareUrl: string | null | undefined };

/** What a friend needs to get the same series. Not `date`, which would hold them on one day. */
const SERIES = [
  'element',
  'board',
  'seed',
  'time-zone',
  'since',
  'specials',
  'heading',
  'hints',
  'lang',
];

/**
 * Points a game's Share at the Play page with these settings. The page's own address will not do:
 * it may make another puzzle, or hold a replay that gives this one away.
 */
export function shareOnPlayPage(widget: Sharer, settings: Query): void {
  shareSitePage(widget, addressOf('./', settings));
}

/** Points Share at the element's page on this site, where a friend starts from their own progress. */
export function shareOwnPage(widget: Sharer, settings: Query): void {
  shareSitePage(widget, sitePageFor(pick(settings, ['element', 'lang'])));
}

/** Where the site's own folder may be private, the element is left to cut the link, and to say so. */
function shareSitePage(widget: Sharer, address: string): void {
  const [page] = address.split('?');
  if (publicPartOf(page) === page) shareAddress(widget, address);
}

function shareAddress(widget: Sharer, address: string): void {
  // The attribute is left for a `share-url` from the query, which comes first.
  if (!widget.getAttribute('share-url')?.trim()) widget.shareUrl = address;
}

/** Points a daily's Share at its series, where a friend's result counts towards their own streak. */
export function shareSeriesOnPlayPage(widget: Sharer, settings: Query): void {
  shareOnPlayPage(widget, pick(settings, SERIES));
}

/** What `fit-frames.js` tells a frame of the page around it. */
export interface FramingPage {
  address: string;
  /** The day that its address names, if it does. */
  day: string;
}

/** A friend who is sent to the framing page gets the frame's storage, and so keeps one streak. */
export function followFramingPage(widget: GameHolder): void {
  const follow = async ({ source, data }: MessageEvent): Promise<void> => {
    if (source !== parent || data?.source !== 'peg-solitaire' || data.type !== 'peg-page') return;
    removeEventListener('message', follow);
    const { address, day }: FramingPage = data.detail;
    await customElements.whenDefined(widget.localName);
    if (/^https?:/.test(address)) shareAddress(widget, address);
    if (day && hasTag(widget, DAILY) && !widget.date) await widget.open(day);
  };
  addEventListener('message', follow);
}

/** With its seed, a challenge leads on to others of its kind. */
export function settingsOfPuzzle({ game, settings }: PegSolitaire): Query {
  if (!game.seed) return { puzzle: game.puzzle ?? '' };
  const { startSize, ...others } = settings ?? {};
  return { ...(others as Query), 'start-size': `${startSize}` };
}
