import { addressOf } from './address.js';
import { type Query, pick } from './query.js';

type Sharer = HTMLElement & { shareUrl: string | null | undefined };

/** What a friend needs to get the same series. Not `date`, which would hold them on one day. */
const SERIES = ['element', 'board', 'seed', 'time-zone', 'since', 'heading', 'hints', 'lang'];

/**
 * Points a game's Share at the Play page with these settings. The page's own address will not do:
 * it may make another puzzle, or hold a replay that gives this one away.
 */
export function shareOnPlayPage(widget: Sharer, settings: Query): void {
  shareAddress(widget, addressOf('./', settings));
}

export function shareLearnPage(widget: Sharer, settings: Query): void {
  shareAddress(widget, addressOf('learn.html', pick(settings, ['lang'])));
}

function shareAddress(widget: Sharer, address: string): void {
  // The attribute is left for a `share-url` from the query, which comes first.
  if (!widget.getAttribute('share-url')?.trim()) widget.shareUrl = address;
}

/** Points a daily's Share at its series, where a friend's result counts towards their own streak. */
export function shareSeriesOnPlayPage(widget: Sharer, settings: Query): void {
  shareOnPlayPage(widget, pick(settings, SERIES));
}
