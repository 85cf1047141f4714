import { FOR_PUPILS } from '../../../src/hosts/embed/pupils-link.js';
import { APPEARANCE, type Query, addressOf, pick } from '../../../src/hosts/embed/query.js';

export const NO_HINTS = 'no-hints';

/** `pupils` is the setting of that name in this page's address: `hints` or `no-hints`. */
export function settingsForPupils(sheet: Query, pupils: string): Query {
  return {
    element: 'sheet',
    controls: 'play',
    storage: 'game',
    ...(pupils === NO_HINTS && { solutions: 'none' }),
    // After those, so that a link that is cut short never opens the teacher's view of this sheet.
    code: sheet.code,
    ...(sheet.heading && { heading: sheet.heading }),
    ...pick(sheet, APPEARANCE),
  };
}

export function linkForPupils(sheet: Query, pupils: string): string {
  const settings = settingsForPupils(sheet, pupils);
  return addressOf('embed.html', { ...FOR_PUPILS, ...settings, theme: settings.theme ?? 'auto' });
}
