// A field for each attribute. One that is not described here gets a text field under its own name.
import type { TemplateResult } from 'lit';
import { CLASSICS } from '../../../src/core/rules/classics.js';
import { boardNames } from '../../../src/core/texts/board-names.js';
import { GAME, SHEET } from '../../../src/hosts/embed/elements.js';
import type { Query } from '../../../src/hosts/embed/query.js';
import { input, select, textarea } from './controls.js';
import { desk } from './desk.js';
import { TIME_ZONES } from './time-zones.js';
import { type Work, isOnAnotherPage } from './work.js';

interface Description {
  label: string;
  choices?: Query | ((work: Work) => Query);
  type?: 'date' | 'list';
  hint?: string;
  isWide?: boolean;
}

export const FIGURES = Object.fromEntries(
  Object.keys(CLASSICS).map((name) => [name, name[0].toUpperCase() + name.slice(1)]),
);

const { english, ...otherBoards } = boardNames;
const address = (label: string, hint: string): Description => ({ label, hint, isWide: true });

const DESCRIPTIONS: Record<string, Description> = {
  heading: { label: 'Heading', hint: 'Optional', isWide: true },
  board: {
    label: 'Board',
    choices: ({ attributes }) => ({
      [attributes.board === 'english' ? 'english' : '']: english,
      ...otherBoards,
    }),
  },
  since: { label: 'First day', type: 'date' },
  seed: { label: 'Seed' },
  'time-zone': { label: 'Time zone', choices: { '': 'Each player’s', ...TIME_ZONES } },
  'start-size': { label: 'Pegs', choices: { few: 'Few', more: 'More', many: 'Many' } },
  difficulty: {
    label: 'Difficulty',
    choices: ({ tag, attributes }) => ({
      ...{ '': 'Any', easy: 'Easy', medium: 'Medium', hard: 'Hard' },
      ...(tag === SHEET && { rising: 'Rising' }),
      ...('daily' in attributes && { weekday: 'By weekday' }),
    }),
  },
  shape: { label: 'Shape', choices: { '': 'Any', symmetric: 'Symmetric' } },
  goal: { label: 'Last peg', choices: { '': 'Anywhere', ringed: 'On a ring' } },
  vacancy: { label: 'Empty hole', hint: 'The usual one' },
  puzzle: { label: 'Figure', choices: FIGURES },
  count: { label: 'Challenges', hint: '4' },
  puzzles: { label: 'Your own puzzles, one to a line', type: 'list', hint: 'cross\nsquare:xxox' },
  specials: { label: 'All specials, one to a line', type: 'list', hint: '2027-12-25 pyramid Tree' },
  code: { label: 'The code of a sheet that you have', hint: 'Optional', isWide: true },
  'per-page': { label: 'To a printed page', choices: { '': '4', 2: '2', 1: '1' } },
  solutions: { label: 'Solutions', choices: { '': 'Included', none: 'Left out, no hints' } },
  hints: { label: 'Hints', choices: { '': 'On request', live: 'After each jump', off: 'Off' } },
  controls: {
    label: 'Controls',
    choices: ({ tag }): Query =>
      tag === SHEET
        ? { '': 'For a teacher', play: 'For pupils' }
        : {
            '': 'Automatic',
            full: 'All',
            play: 'No set-up',
            none: 'No buttons',
            board: 'Board alone',
          },
  },
  storage: {
    label: 'Remember',
    choices: ({ tag }): Query => {
      if (tag === GAME) return { '': 'Best results', game: 'The game too', none: 'Nothing' };
      return tag === SHEET
        ? { '': 'Nothing', game: 'The work' }
        : { '': 'Progress', none: 'Nothing' };
    },
  },
  lang: {
    label: 'Language',
    choices: ({ form }) => ({
      '': form === 'link' ? 'Not set (English)' : 'As your page',
      ...{ en: 'English', de: 'German', fr: 'French', es: 'Spanish', pt: 'Portuguese' },
    }),
  },
  labels: { label: 'Names of holes', choices: { '': 'When needed', on: 'Always', off: 'Never' } },
  look: { label: 'Look', choices: { '': 'Wood', flat: 'Flat' } },
  theme: {
    label: 'Theme',
    choices: (work) => ({
      '': isOnAnotherPage(work) ? 'Not set (light)' : 'As your page',
      ...{ light: 'Light', dark: 'Dark' },
    }),
  },
  href: address('Address of the page with your daily', '/puzzles/pegs'),
  'share-url': address('Address for Share and QR codes, or “none”', 'https://example.org/puzzle'),
  'course-url': address('Address of a course, for How to play', 'https://example.org/learn'),
  'practice-url': address('Address of practice, for One more', 'https://example.org/practice'),
};

function setAttribute(name: string, value: string): void {
  // Pupils would lose their work with a reload.
  const isForPupils = desk.work.tag === SHEET && name === 'controls' && value === 'play';
  desk.edit({ [name]: value, ...(isForPupils && { storage: 'game' }) });
}

export function field(name: string): TemplateResult {
  const { work } = desk;
  const { label = name, choices, type, hint, isWide } = DESCRIPTIONS[name] ?? {};
  const value = work.attributes[name] ?? '';
  const control = { name, label, value, set: (typed: string) => setAttribute(name, typed) };
  if (choices) return select(control, typeof choices === 'function' ? choices(work) : choices);
  if (type === 'list') {
    // Semicolons survive an editor that rewraps the text, and line ends do not.
    const set = (lines: string): void => control.set(lines.replaceAll('\n', ';'));
    return textarea({ ...control, value: value.replaceAll(';', '\n'), set }, hint);
  }
  // A date field would show a pasted date that is written in another way as empty.
  return input(control, { type: /^(\d+-\d\d-\d\d)?$/.test(value) ? type : 'text', hint, isWide });
}
