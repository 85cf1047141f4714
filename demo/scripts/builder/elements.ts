// What the page says and asks for each element. One that is not listed gets its manifest's fields.
import { ATTRIBUTES, TAGS } from 'virtual:element-facts';
import { dayAt } from '../../../src/core/dates.js';
import { GAME, SHEET, type Tag } from '../../../src/hosts/embed/elements.js';
import { type Query, SERIES } from '../../../src/hosts/embed/query.js';
import { CHOOSING, KINDS, kindOf, newSeed } from './kinds.js';
import type { Work } from './work.js';

interface Offer {
  label: string;
  note?: string;
  /** The fields in sight. The others are under More settings. */
  first?: string[];
  start?: () => Query;
}

const OFFERS: Record<string, Offer> = {
  daily: {
    label: 'A daily',
    first: ['heading', 'board', 'since'],
    start: () => ({ seed: newSeed(), since: dayAt(new Date()) }),
  },
  puzzle: {
    label: 'One puzzle',
    first: ['board', 'start-size', 'difficulty', 'puzzle'],
    start: KINDS.random.start,
  },
  course: { label: 'The course', note: 'Lessons from the first jump to the full board.' },
  practice: { label: 'Practice', note: 'One puzzle after another, at each player’s level.' },
  sheet: {
    label: 'A sheet',
    first: ['heading', 'board', 'count', 'start-size', 'difficulty'],
    start: KINDS.random.start,
  },
  teaser: {
    label: 'A teaser',
    note: 'Today’s figure on your front page, as a link to your daily.',
    first: ['href'],
  },
};

/** These stand beside the preview. */
export const LOOKS = ['look', 'theme'];
/** Few owners want these, so they get a field only once they are there. */
const RARE = ['date', 'level', 'replay'];

/** The element in a word, as in `build.html#course`. */
export const nounOf = (tag: Tag): string => tag.split('-')[2] ?? 'puzzle';

export function offerOf(tag: Tag): Offer & { first: string[] } {
  return { first: ['heading'], ...(OFFERS[nounOf(tag)] ?? { label: nounOf(tag) }) };
}

const placeOf = (tag: Tag): number => [...Object.keys(OFFERS), nounOf(tag)].indexOf(nounOf(tag));

export const OFFERED = [...TAGS].sort((a, b) => placeOf(a) - placeOf(b));

/** The attributes that get a field, also those of a pasted text that no element knows. */
export function fieldsOf(work: Work): string[] {
  const { tag, attributes, form } = work;
  const language = form === 'shortcode' ? [] : ['lang'];
  const usual = [...language, ...ATTRIBUTES[tag]].filter((name) => !RARE.includes(name));
  const idle = [...LOOKS, ...overruled(work)];
  return [...new Set([...usual, ...Object.keys(attributes)])].filter(
    (name) => !idle.includes(name),
  );
}

/** The attributes that others leave with nothing to choose. */
function overruled({ tag, attributes, origin }: Work): string[] {
  const allBut = (kept: string[]): string[] => CHOOSING.filter((name) => !kept.includes(name));
  if (nounOf(tag) === 'teaser') return origin ? [] : SERIES;
  if (tag === GAME) {
    const sizes = attributes.difficulty === 'weekday' ? ['start-size'] : [];
    return [...allBut(KINDS[kindOf(attributes)].fields), ...sizes];
  }
  if (tag !== SHEET) return [];
  if (attributes.code) return [...CHOOSING, 'count', 'puzzles'];
  if (attributes.puzzles) return [...CHOOSING, 'count', 'code'];
  return allBut([...KINDS.random.fields, ...Object.keys(attributes)]);
}
