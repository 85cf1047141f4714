import { addressOf } from './address.js';

/**
 * Points a game's Share at the Play page with these settings. The page's own address will not do:
 * it may make another puzzle, or hold a replay that gives this one away.
 */
export function shareOnPlayPage(widget, settings) {
  // The attribute is left for a `share-url` from the query, which comes first.
  if (!widget.getAttribute('share-url')?.trim()) widget.shareUrl = addressOf('./', settings);
}
