import type { Query } from '../../../src/hosts/embed/query.js';

/** The place of one sheet on the page: the names of its code and its heading in the address. */
export interface Slot {
  code: string;
  heading: string;
}

export const SINGLE: Slot = { code: 'code', heading: 'heading' };
export const LEVELS: Slot[] = ['support', 'core', 'extension'].map((code) => ({
  code,
  heading: `${code}-heading`,
}));

/** A level's heading is printed, so it ends with the level's name in the language of the paper. */
const NAMES: Record<string, string[]> = {
  en: ['Support', 'Core', 'Extension'],
  de: ['Basis', 'Standard', 'Erweiterung'],
  es: ['Refuerzo', 'Estándar', 'Ampliación'],
  fr: ['Soutien', 'Standard', 'Approfondissement'],
  pt: ['Reforço', 'Padrão', 'Aprofundamento'],
};
const DASH = ' – ';

/** `Week 2 – Core`, for the level of that index. */
export function levelHeading(base: string | undefined, index: number, language = 'en'): string {
  const name = (NAMES[language] ?? NAMES.en)[index];
  return base ? `${base}${DASH}${name}` : name;
}

/** Settings that translate the levels' headings. A name of the teacher's own is left alone. */
export function translateHeadings(settings: Query, from: string | undefined, to: string): Query {
  const headings = LEVELS.flatMap(({ heading }, i) => {
    const parts = settings[heading]?.split(DASH) ?? [];
    if (parts.pop() !== levelHeading('', i, from)) return [];
    return [[heading, levelHeading(parts.join(DASH), i, to)]];
  });
  return Object.fromEntries(headings);
}
