import { addressOf } from '../../../src/hosts/embed/address.js';
import { type Query, pick } from '../../../src/hosts/embed/query.js';
import { APPEARANCE } from '../settings.js';

export const NO_HINTS = 'no-hints';

/** `pupils` is the setting of that name in this page's address: `hints` or `no-hints`. */
export function settingsForPupils(sheet: Query, pupils: string): Query {
  return {
    element: 'sheet',
    code: sheet.code,
    controls: 'play',
    storage: 'game',
    ...(pupils === NO_HINTS && { solutions: 'none' }),
    ...(sheet.heading && { heading: sheet.heading }),
    ...pick(sheet, APPEARANCE),
  };
}

export function linkForPupils(sheet: Query, pupils: string): string {
  return addressOf('embed.html', settingsForPupils(sheet, pupils));
}
