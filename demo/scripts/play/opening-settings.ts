import { ATTRIBUTES } from 'virtual:element-facts';
import { GAME } from '../../../src/hosts/embed/elements.js';
import { APPEARANCE, type Query, omit, pick, settingsIn } from '../../../src/hosts/embed/query.js';

/** The tab's game is kept as `{ version: 1, query }`. A later visit opens on today's puzzle. */
const KEY = 'peg-solitaire:play-page:latest';
const TODAY = { element: 'daily' };

/** `?look=flat` names no game, and nor does a tracking tag that a mail program has added. */
function namesGame(settings: Query): boolean {
  const names = Object.keys(omit(settings, APPEARANCE));
  return names.some((name) => name === 'element' || ATTRIBUTES[GAME].includes(name));
}

/** The game or the day that the address names; or else the one in play in this tab; or else today's. */
export function openingSettings(query: string): Query {
  const asked = settingsIn(query);
  if (namesGame(asked)) return asked;
  if ('peg-day' in asked) return { ...TODAY, ...asked };
  const kept = keptSettings();
  // A day opens only while the address asks for it. The daily itself resumes one that is in play.
  return { ...(namesGame(kept) ? omit(kept, ['peg-day']) : TODAY), ...pick(asked, APPEARANCE) };
}

export function keepSettings(settings: Query): void {
  try {
    sessionStorage.setItem(
      KEY,
      JSON.stringify({ version: 1, query: `${new URLSearchParams(settings)}` }),
    );
  } catch {
    // Where storage is blocked, the address is all there is.
  }
}

function keptSettings(): Query {
  try {
    const { version, query } = JSON.parse(sessionStorage.getItem(KEY) ?? '{}');
    return version === 1 ? settingsIn(query) : {};
  } catch {
    return {};
  }
}
