/** Finds out what an answer says, from its text and the board's shape. It never sees a peg. */
import { findWording } from './asides.js';
import { hasJoins, parse } from './grammar.js';
import { type Layout, holeBetween } from './layout.js';
import { type Notation, notationsOf, shapesOf } from './notations.js';
import { type Spelling, isKeyword, plainText, tokenize } from './tokens.js';
import type { Written } from './wording.js';

/** What an answer says in one notation. */
export interface Reading {
  notation: Notation;
  written: Written[];
  hasJoins: boolean;
  hasZero: boolean;
  /** The text from its first hole on. */
  body: string;
  /** How many of the written items are no jump on this board, wherever the pegs are. */
  misshapen: number;
  /** The share of the mentioned holes that the notation has. */
  knownShare: number;
}

/** A slip in the middle of a chain spoils two of its jumps. */
const JUMPS_SPOILT_BY_A_SLIP = 2;
/** No game has more than 63 jumps, so a longer text has gone wrong well before this many holes. */
const MAX_MENTIONS = 600;

/** The readings of a text in each notation of the spelling that fits it best. */
export function readAnswer(layout: Layout, typed: string): Reading[] {
  const text = plainText(typed);
  const names = readSpelling(layout, text, 'names');
  const coordinates = readSpelling(layout, text, 'coordinates').filter(
    // Without joins or brackets, "4,2,4,4" is a list of numbers.
    (reading) => reading.hasJoins || opensWithBracket(reading),
  );
  const letters = readSpelling(layout, text, 'letters').filter(
    // Otherwise "no idea" would be a jump.
    ({ hasJoins: joined, misshapen, written }) => joined || misshapen < written.length,
  );
  // In "(1) D x (2) O x", the list's numbers may happen to fit as well as the letters.
  const [numbered] = names;
  const hasMoreLetters = letters.some(
    ({ written, misshapen }) => written.length - misshapen > numbered.written.length,
  );
  if (hasMoreLetters) return letters;
  // "(3, 1) -> (3, 9)" is a bad jump. "(4, 1) -> (6, 4)" may be two good ones, by numbers.
  const fitsAsNumbers = names.some(({ misshapen, written }) => 3 * misshapen <= written.length);
  const areJoinedPairs = coordinates[0]?.hasJoins && opensWithBracket(coordinates[0]);
  if (areJoinedPairs && (!fitsAsNumbers || fit(coordinates) >= fit(names))) return coordinates;
  return [names, coordinates, letters].reduce((best, other) =>
    fit(other) > fit(best) ? other : best,
  );
}

function opensWithBracket({ written }: Reading): boolean {
  return /^[([{]/.test(written[0]?.quote ?? '');
}

function readSpelling(layout: Layout, text: string, spelling: Spelling): Reading[] {
  const notations = notationsOf(layout, spelling);
  if (!notations.length || (spelling === 'coordinates' && !/\d[ ,;]+\d/.test(text))) return [];
  const tokens = tokenize(text, spelling, (word) => spellsHoles(word, notations[0]));
  const wording = findWording(text, tokens, shapesOf(notations));
  const mentions = wording.mentions.slice(0, MAX_MENTIONS);
  const readings = notations.flatMap((notation) => {
    const known = mentions.filter(({ name }) => notation.hole(name)).length;
    if (!known && notation.id !== 'shown') return [];
    const written = parse({ ...wording, mentions }, notation);
    return {
      notation,
      written,
      hasJoins: hasJoins(mentions, notation),
      body: text.slice(mentions[0]?.token.start),
      hasZero: mentions.some(({ name }) => name === '0'),
      misshapen: written.filter((item) => !isShaped(layout, item)).length,
      knownShare: known / (mentions.length || 1),
    };
  });
  // The board's own names are always there to fall back on.
  const known = readings.filter(({ knownShare }) => knownShare > 0);
  return known.length ? known : readings;
}

export function isShaped(layout: Layout, item: Written): boolean {
  return 'from' in item && !!holeBetween(layout, item.from.hole, item.to?.hole);
}

/** From 0 to 2: how many of the holes exist, and how many of the jumps do. */
function fit(readings: Reading[]): number {
  const fits = readings.map(({ written, misshapen, knownShare }) =>
    written.length ? knownShare + 1 - misshapen / written.length : 0,
  );
  return Math.max(-1, ...fits);
}

/** `ex` and `mkC` are holes, and so is the slip `ez`. `hello` has only their letters. */
function spellsHoles(word: string, notation: Notation): boolean {
  if (!/^[a-z]+$/i.test(word)) return false;
  const letters = [...word];
  const jumps = letters.filter((letter, i) => notation.isJump(letter, letters[i + 1])).length;
  if (word.length === 1) return true;
  if (isKeyword(word) && !jumps) return false;
  if (word.length === 2) return true;
  const isChain = jumps >= word.length - 1 - JUMPS_SPOILT_BY_A_SLIP;
  const isPairs = 2 * jumps >= word.length;
  return letters.every((letter) => notation.hole(letter)) && (isChain || isPairs);
}
