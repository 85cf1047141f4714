/** Finds out what an answer says, from its text and the board's shape. It never sees a peg. */
import { type Mention, type Spelling, type Token, NAME, findMentions, has } from './mentions.js';
import { type Notation, notationsOf } from './notations.js';
import type { Layout } from './replay.js';
import {
  type Run,
  type Standing,
  directionsAfter,
  isLone,
  isTriple,
  linked,
  runsOf,
  standingAt,
} from './runs.js';

/** A jump as it was written, or a hole that is part of none. */
export interface Piece {
  standing: Standing;
  from: string;
  over?: string;
  /** Absent also where a direction or the taken peg leads to no hole. */
  to?: string;
  /** The words that say where it goes, if no hole does. */
  direction?: string;
  flaw?: 'halfJump' | 'unreadableJump';
  /** What was written, with a strange word on either side. */
  quote: string;
}

/** What an answer says in one notation. */
export interface Reading {
  notation: Notation;
  pieces: Piece[];
}

interface Reader {
  text: string;
  notation: Notation;
  /** Whether most jumps name their taken peg, like `d2-d3-d4`. */
  hasTriples: boolean;
}

/** No game has more than 63 jumps, so a longer text has gone wrong well before this many holes. */
const MAX_MENTIONS = 600;

/** Without a bracket or a join, `4,2,4,4` is a list of numbers. */
const MAY_BE_COORDINATES = /[([{] ?\d+[ ,;]+\d|\d, ?\d+ ?[^\d\n,;.]+\d+, ?\d/;
const JOINS_BRACKETS = /\d[ ,;]+\d+[)\]}] ?([^\w\s,;.()[\]{}]+|[a-z ]+) ?[([{]/;
/** How well a text with one slip still fits. */
const GOOD_FIT = 5 / 6;

/** The readings of a text in each notation of the spelling that fits it best. */
export function readAnswer(layout: Layout, text: string): Reading[] {
  const names = readSpelling(layout, text, 'names');
  const letters = readSpelling(layout, text, 'letters');
  if (countJumps(letters, /^\D$/) > countJumps(names, /\d/)) return letters;
  if (!MAY_BE_COORDINATES.test(text)) return names;
  const coordinates = readSpelling(layout, text, 'coordinates');
  // "(3, 1) -> (3, 9)" is a bad jump. "(4, 1) -> (6, 4)" may be two good ones, by numbers.
  const isFavoured = JOINS_BRACKETS.test(text) && (fit(names) < GOOD_FIT || fit(coordinates) === 1);
  return isFavoured || fit(coordinates) > fit(names) ? coordinates : names;
}

function countJumps([reading]: Reading[], hole: RegExp): number {
  const pieces = reading?.pieces ?? [];
  return pieces.filter((it) => it.to && hole.test(it.from) && it.standing !== 'doubtful').length;
}

/** From 0 to 1, for the best of the readings: half for holes that exist, and half for jumps. */
export function fit(readings: Reading[]): number {
  const fits = readings.map(({ notation, pieces }) => {
    const meant = pieces.filter(({ standing }) => standing !== 'aside');
    const holes = meant.flatMap(({ from, to }) => [from, to]).filter((name) => notation.hole(name));
    const jumps = meant.filter(({ from, to }) => notation.isJump(from, to));
    return (holes.length / 2 + jumps.length) / (2 * meant.length || 1);
  });
  return Math.max(0, ...fits);
}

function readSpelling(layout: Layout, text: string, spelling: Spelling): Reading[] {
  const notations = notationsOf(layout, spelling);
  if (!notations.length) return [];
  const found = findMentions(text, spelling, (from, to) => notations[0].isJump(from, to));
  const mentions = linked(found.slice(0, MAX_MENTIONS), notations);
  const known = notations.filter((notation) => mentions.some(({ text }) => notation.hole(text)));
  return (known.length ? known : [notations[0]]).map((notation) => {
    const runs = runsOf(mentions, notation);
    const meant = runs.filter(({ standing }) => standing !== 'aside');
    const triples = meant.filter((run) => isTriple(run.mentions, notation));
    const reader = { text, notation, hasTriples: 2 * triples.length >= meant.length };
    const pieces = runs.flatMap((run, i) =>
      isLone(run.mentions)
        ? lonePiece(run, runs[i - 1], runs[i + 1], reader)
        : jumpsOf(run, reader),
    );
    return { notation, pieces };
  });
}

function quoteOf(text: string, first: Mention, last: Mention, end = last.end): string {
  const [before, after] = [first.before.at(-1), last.after[0]];
  const start = has([before], 'word', 'noun') ? before!.start : first.start;
  return text.slice(start, has([after], 'word', 'noun') ? Math.max(end, after.end) : end);
}

function lonePiece(run: Run, before: Run, after: Run, { text, notation }: Reader): Piece[] {
  const { standing } = run;
  const [hole, next] = [run.mentions[0], after?.mentions[0]];
  const [from, to] = [before?.mentions.at(-2)?.text, before?.mentions.at(-1)?.text];
  const quote = quoteOf(text, hole, hole);
  const piece: Piece = { standing, from: hole.text, flaw: 'halfJump', quote };
  const jumpsToNext = notation.isJump(hole.text, next?.text);
  // The 1 of "6-4 -> 1 peg left" may carry the jump on.
  const isSign = (tokens: Token[]): boolean => tokens.length === 1 && has(tokens, 'sign');
  const carriesOn = isSign(hole.before) && notation.isJump(to, hole.text);
  if (carriesOn || (isSign(hole.after) && jumpsToNext)) return [{ ...piece, standing: 'doubtful' }];
  // "4-1 (2)" and "d2 over d3 d4" say again what the jump did.
  const isEcho =
    notation.passesOver(from, hole.text, to) || notation.passesOver(from, to, hole.text);
  if (isEcho && !has(hole.before, 'newline', 'stop')) return [];
  if (standing === 'plain') return [piece];

  // A hole among words may begin a jump in words that are not known: "6 auf 4", "f3 lfet".
  if (jumpsToNext && !has(hole.after, 'newline', 'stop', 'open')) {
    const pair = { ...piece, quote: quoteOf(text, hole, next) };
    return [NAME.test(hole.text) ? { ...pair, standing: 'doubtful', to: next.text } : pair];
  }
  return has([hole.after[0]], 'word') && !has([hole.before.at(-1)], 'word', 'open') ? [piece] : [];
}

function jumpsOf({ mentions: run, standing }: Run, reader: Reader): Piece[] {
  const { text, notation } = reader;
  const pieces: Piece[] = [];
  let from = run[0].text;
  for (let i = 1; i < run.length; i++) {
    const [first, { link, text: name }, next] = [run[i - 1], run[i], run.at(i + 1)];
    const [last, goesOn] = [pieces.at(-1), next?.link === 'to'];
    // "d2-d4 remove d3"
    const isTail = last && link !== 'to' && !last.over && !goesOn;
    if (isTail || (link !== 'to' && notation.passesOver(last?.from, name, last?.to))) {
      last!.over ??= name;
      continue;
    }
    const isTaken = link !== 'to' || (goesOn && namesTakenPeg([from, name, next!.text], reader));
    const over = isTaken ? name : undefined;
    const beyond = (): string =>
      notation.landings(from, (to) => notation.passesOver(from, over, to))[0];
    if (over && goesOn) i++;
    const to = over && !goesOn ? beyond() : run[i].text;
    const quote = quoteOf(text, first, run[i]);
    const piece = { standing: standingAt(pieces.length, standing), from, over, to, quote };
    // In a chain, a direction may also describe the jump before it: `g5-g3 (up) -> e3`.
    const isTrue = isTrueOf(first, piece, notation) || (last && isTrueOf(first, last, notation));
    pieces.push(isTrue ? piece : { ...piece, flaw: 'unreadableJump' });
    if (!to) return pieces;
    from = to;
  }

  const [end, last] = [run.at(-1)!, pieces.at(-1)];
  const directions = directionsAfter(end);
  if (!directions.length || (last && isTrueOf(end, last, notation))) return pieces;
  const direction = directions.map(({ text }) => text.toLowerCase()).join(' ');
  const quote = quoteOf(text, end, end, directions.at(-1)!.end);
  for (const heading of notation.headingsOf(directions)) {
    const [to, other] = notation.landings(from, (hole) => notation.heads(from, hole, heading));
    const flaw = other ? 'unreadableJump' : undefined;
    pieces.push({ standing: last ? 'doubtful' : standing, from, to, direction, flaw, quote });
    if (!to) break;
    from = to;
  }
  return pieces;
}

/**
 * Whether three holes are a jump with its taken peg. Where one slip would turn that into a chain,
 * as with `1-3-6` and `1-4-6`, the rest of the text decides.
 */
function namesTakenPeg([from, middle, to]: string[], { notation, hasTriples }: Reader): boolean {
  const chainsVia = notation.landings(from, (hole) => notation.isJump(hole, to));
  if (notation.passesOver(from, middle, to)) return hasTriples || !chainsVia.length;
  const isChain = notation.isJump(from, middle) && notation.isJump(middle, to);
  return hasTriples && (!isChain || notation.isJump(from, to));
}

/** Only the board's own names say which way up it is: others may count rows from the bottom. */
function isTrueOf(mention: Mention, { from, to }: Piece, notation: Notation): boolean {
  if (notation.id !== 'shown' || !notation.isJump(from, to)) return true;
  const headings = notation.headingsOf(directionsAfter(mention));
  return headings.every((heading) => notation.heads(from, to!, heading));
}
