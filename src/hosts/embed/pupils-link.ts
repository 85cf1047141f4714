import { SHEET, embeddedTag } from './elements.js';
import { settingsIn } from './query.js';

/** A link for pupils opens with this, so that any start of it shows that a code must follow. */
export const FOR_PUPILS = { for: 'pupils' };
/** What stands before the code. None of it says which challenges are meant. */
const BEFORE_THE_CODE = ['element', 'controls', 'storage', 'solutions'];

/** Such a link would give each pupil a random sheet. */
export function isCutOffBeforeCode(search: string): boolean {
  const settings = settingsIn(search);
  if ('for' in settings) return 'pupils'.startsWith(settings.for) && !settings.code;
  const choosesNothing = Object.keys(settings).every(
    (name) => BEFORE_THE_CODE.includes(name) || (!settings[name] && name !== 'daily'),
  );
  return choosesNothing && settings.controls === 'play' && embeddedTag(settings) === SHEET;
}

/** In English, as the link's language was cut off too. */
export function sayCutOff(): void {
  const textContent = 'This link is cut off. Ask your teacher for the whole link.';
  Object.assign(document.querySelector('.fallback')!, { className: 'cut-off', textContent });
}
