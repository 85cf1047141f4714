import type { PegSolitaire } from '../../entries/index.js';
import { publicPartOf } from '../../platform/browser/page-address.js';
import { DAILY, type GameHolder, hasTag } from './elements.js';
import { type Query, SERIES, addressOf, pick } from './query.js';

type Sharer = HTMLElement & { shareUrl: string | null | undefined };

/**
 * Points Share at a page of this site with these settings. The present address will not do: it may
 * make another puzzle, or hold a replay that gives this one away.
 */
export function shareOnSite(widget: Sharer, settings: Query, file = './'): void {
  const page = addressOf(file);
  // Where the site's own folder may be private, the element is left to cut the link, and to say so.
  if (publicPartOf(page) === page) shareAddress(widget, addressOf(file, settings));
}

function shareAddress(widget: Sharer, address: string): void {
  // The attribute is left for a `share-url` from the query, which comes first.
  if (!widget.getAttribute('share-url')?.trim()) widget.shareUrl = address;
}

/** Points a daily's Share at its series, where a friend's result counts towards their own streak. */
export function shareSeriesOnPlayPage(widget: Sharer, settings: Query): void {
  // Not `date`, which would hold them on one day.
  shareOnSite(widget, pick(settings, ['element', ...SERIES, 'heading', 'hints', 'lang']));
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
