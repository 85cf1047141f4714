/** Finds out what an answer says, from its text and the board's shape. It never sees a peg. */
import { type Mention, type Spelling, findMentions, has, upTo } from './mentions.js';
import { type Heading, type Notation, notationsOf } from './notations.js';
import type { Layout } from './replay.js';
import { type Run, type Standing, directionsAfter, linked, runsOf } from './runs.js';

/** A jump as it was written, or a hole that is part of none. */
export interface Piece {
  /** `steered`: a direction or the taken peg says where it lands, and there may be no such hole. */
  kind: 'jump' | 'steered' | 'lone' | 'garbled';
  standing: Standing;
  from: string;
  over?: string;
  to?: string;
  quote: string;
  /** The quote with the words that stand by it. */
  context: string;
  /** `13 left` and `d4 left` may say what remains. */
  saysLeft?: boolean;
}

/** What an answer says in one notation. */
export interface Reading {
  notation: Notation;
  pieces: Piece[];
}

/** No game has more than 63 jumps, so a longer text has gone wrong well before this many holes. */
const MAX_MENTIONS = 600;

/** The readings of a text in each notation of the spelling that fits it best. */
export function readAnswer(layout: Layout, text: string): Reading[] {
  const names = readSpelling(layout, text, 'names');
  const letters = readSpelling(layout, text, 'letters');
  const jumpCount = (readings: Reading[], hole: RegExp): number =>
    readings[0]?.pieces.filter(
      ({ from, to, standing }) => to && hole.test(from) && standing !== 'doubtful',
    ).length ?? 0;
  if (jumpCount(letters, /^\D$/) > jumpCount(names, /\d/)) return letters;
  // Without brackets or joins, "4,2,4,4" is a list of numbers.
  const isJoined =
    /\d[ ,;]+\d\d? ?[)\]}]? ?([^\w\s,;.()[\]{}]+|[a-z ]+) ?[([{]? ?\d\d?[ ,;]+\d/.test(text);
  if (!isJoined && !/[([{] ?\d\d?[ ,;]+\d/.test(text)) return names;
  const coordinates = readSpelling(layout, text, 'coordinates');
  // "(3, 1) -> (3, 9)" is a bad jump. "(4, 1) -> (6, 4)" may be two good ones, by numbers.
  const lead = fit(coordinates) - fit(names);
  return lead > 0 || (isJoined && /\)\W+\(/.test(text) && (lead === 0 || fit(names) < 1.67))
    ? coordinates
    : names;
}

/** From 0 to 2: the share of the holes that exist, and of the jumps that do, in the best reading. */
export function fit(readings: Reading[]): number {
  const fits = readings.map(({ notation, pieces }) => {
    const meant = pieces.filter(({ standing }) => standing !== 'aside');
    const scores = meant.map(({ from, to }) =>
      notation.isJump(from, to) ? 4 : [from, to].filter((name) => notation.hole(name)).length,
    );
    return scores.reduce((sum, score) => sum + score, 0) / (2 * meant.length || 1);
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
    const triples = runs.filter(({ mentions: run }) => isTriple(run, notation)).length;
    const hasTriples =
      triples > 0 && 2 * triples >= runs.filter(({ standing }) => standing !== 'aside').length;
    const pieces = runs.flatMap((run, i) => {
      const isAlone = run.mentions.length === 1 && !directionsAfter(run.mentions[0]).length;
      return isAlone
        ? lonePiece(run, runs[i - 1], runs[i + 1], notation, text)
        : piecesOf(run, notation, hasTriples, text);
    });
    return { notation, pieces };
  });
}

function isTriple([from, over, to]: Mention[], notation: Notation): boolean {
  return over?.link === 'to' && notation.passesOver(from.text, over.text, to?.text);
}

function quoting(
  text: string,
  first: Mention,
  last: Mention,
  end = last.end,
): Pick<Piece, 'quote' | 'context'> {
  const [before, after] = [first.before.at(-1), last.after[0]];
  return {
    quote: text.slice(first.start, end),
    context: text.slice(
      has([before], 'word', 'noun') ? before!.start : first.start,
      has([after], 'word', 'noun') ? Math.max(end, after.end) : end,
    ),
  };
}

function lonePiece(
  { mentions: [hole], standing }: Run,
  before: Run | undefined,
  after: Run | undefined,
  notation: Notation,
  text: string,
): Piece[] {
  const [from, to] = [before?.mentions.at(-2), before?.mentions.at(-1)];
  const next = after?.mentions[0];
  const piece: Piece = { kind: 'lone', standing, from: hole.text, ...quoting(text, hole, hole) };
  // The 1 of "6-4 -> 1 peg left" may carry the jump on.
  const isTied = (a?: Mention, b?: Mention): boolean =>
    b?.before.length === 1 && has(b.before, 'sign') && notation.isJump(a?.text, b.text);
  if (isTied(to, hole) || isTied(hole, next)) return [{ ...piece, standing: 'doubtful' }];
  // "4-1 (2)" and "d2 over d3 d4" say again what the jump did.
  const isEcho =
    notation.passesOver(from?.text, hole.text, to?.text) ||
    notation.passesOver(from?.text, to?.text, hole.text);
  if (
    isEcho &&
    !has(hole.before, 'newline', 'stop') &&
    !has(upTo(hole.after, 'newline'), 'sign', 'to')
  )
    return [];
  if (standing === 'plain') return [piece];
  // Among words, a hole may begin a jump in words that are not known: "6 auf 4", "f3 lfet".
  const phrase = upTo(hole.after, 'newline', 'stop', 'open');
  if (next && phrase === hole.after && notation.isJump(hole.text, next.text))
    return [
      {
        ...piece,
        ...(/\D\d/.test(hole.text) && { standing: 'doubtful', to: next.text }),
        ...quoting(text, hole, next),
      },
    ];
  return has([phrase[0]], 'word') && !has([hole.before.at(-1)], 'word', 'open') ? [piece] : [];
}

function piecesOf(
  { mentions: run, standing }: Run,
  notation: Notation,
  hasTriples: boolean,
  text: string,
): Piece[] {
  const pieces: Piece[] = [];
  let from = run[0].text;
  for (let i = 1; i < run.length; i++) {
    const [first, mention, next] = [run[i - 1], run[i], run.at(i + 1)];
    const [last, goesOn] = [pieces.at(-1), next?.link === 'to'];
    // "d2-d4 remove d3"
    const isTail = mention.link === 'takes' || !last?.over;
    if (
      last &&
      mention.link !== 'to' &&
      isTail &&
      (!goesOn || notation.passesOver(last.from, mention.text, last.to))
    ) {
      if (last.over && notation.hole(last.over) !== notation.hole(mention.text))
        last.kind = 'garbled';
      last.over = mention.text;
      continue;
    }
    const namesTaken =
      mention.link !== 'to' ||
      (goesOn && namesTakenPeg([from, mention.text, next.text], notation, hasTriples));
    const over = namesTaken ? mention.text : undefined;
    if (over && goesOn) i++;
    const isSteered = over && !goesOn;
    const [to] = isSteered
      ? notation.landings(from, (end) => notation.passesOver(from, over, end))
      : [run[i].text];
    // In a chain, a direction may also describe the jump before it: `g5-g3 (up) -> e3`.
    const isTrue =
      isTrueOf(first, from, to, notation) || (last && isTrueOf(first, last.from, from, notation));
    const kind = isTrue ? (isSteered ? 'steered' : 'jump') : 'garbled';
    pieces.push({ kind, standing, from, over, to, ...quoting(text, first, run[i]) });
    if (!to) return pieces;
    from = to;
  }

  const [end, last] = [run.at(-1)!, pieces.at(-1)];
  if (last && isTrueOf(end, last.from, from, notation)) return pieces;
  const directions = directionsAfter(end);
  const saysLeft = directions.length === 1 && /^left$/i.test(directions[0].text);
  for (const heading of headingsAfter(end, notation)) {
    const [to, other] = notation.landings(from, (landing) =>
      notation.heads(from, landing, heading),
    );
    const quotes = quoting(text, end, end, directions.at(-1)!.end);
    pieces.push({
      kind: other ? 'garbled' : 'steered',
      standing: last ? 'doubtful' : standing,
      from,
      to,
      saysLeft,
      ...quotes,
    });
    if (!to) break;
    from = to;
  }
  return pieces;
}

/** Whether three holes are a jump with its taken peg. Where one slip would turn it into a chain, as with `1-3-6` and `1-4-6`, the rest of the text decides. */
function namesTakenPeg(
  [from, middle, to]: string[],
  notation: Notation,
  hasTriples: boolean,
): boolean {
  const chainsVia = notation.landings(from, (hole) => notation.isJump(hole, to));
  if (notation.passesOver(from, middle, to)) return hasTriples || !chainsVia.length;
  const isChain = notation.isJump(from, middle) && notation.isJump(middle, to);
  return hasTriples && (!isChain || notation.isJump(from, to));
}

/** Only the board's own names say which way up it is: other notations may count rows from the bottom. */
function isTrueOf(
  mention: Mention,
  from: string,
  to: string | undefined,
  notation: Notation,
): boolean {
  if (notation.id !== 'shown' || !notation.isJump(from, to)) return true;
  return headingsAfter(mention, notation).every((heading) => notation.heads(from, to!, heading));
}

/** Where a board has slanting jumps, "up left" is one of those. Elsewhere it is two jumps. */
function headingsAfter(mention: Mention, { layout }: Notation): Heading[] {
  const headings: Heading[] = [];
  directionsAfter(mention).forEach(({ text, start }, i, all) => {
    const sign = (negative: RegExp, positive: RegExp): number =>
      Number(positive.test(text)) - Number(negative.test(text));
    const across = sign(/left|west|[←↖↙]/i, /right|east|[↗↘]/i);
    const down = sign(/up|north|[↑↖↗]/i, /down|south|[↓↘↙]/i);
    const last = headings.at(-1);
    if (layout.lattice !== 'square' && last?.[0] === 0 && !down && start - all[i - 1].end <= 1)
      last[0] = across;
    else headings.push([across, down]);
  });
  return headings;
}
