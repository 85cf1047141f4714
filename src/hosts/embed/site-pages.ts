import { addressOf } from './address.js';
import { type Tag, tagOf } from './elements.js';
import { type Query, omit } from './query.js';

/** Play shows more than one element, so its address names which. */
const PLAY = './';
const PAGES: Partial<Record<Tag, string>> = {
  'peg-solitaire': PLAY,
  'peg-solitaire-daily': PLAY,
  'peg-solitaire-course': 'learn.html',
  'peg-solitaire-practice': 'practice.html',
  'peg-solitaire-sheet': 'sheets.html',
};

/** Where this site shows the `element` with these settings: on its own page, or else alone. */
export function sitePageFor(settings: Query): string {
  const file = PAGES[tagOf(settings.element)];
  const query = file && file !== PLAY ? omit(settings, ['element']) : settings;
  return addressOf(file ?? 'embed.html', query);
}

/** The element that a page of this site shows, where its address need not name it. */
export function tagOfPage(path: string): Tag | undefined {
  return (Object.keys(PAGES) as Tag[]).find((tag) => path.endsWith(PAGES[tag]!));
}
