/** Groups the mentioned holes into runs, such as `g5-g3-e3`, and says which runs may be remarks. */
import { type Link, type Mention, type Token, NAME, has, upTo } from './mentions.js';
import type { Notation } from './notations.js';
import { type LaidHole, holeBetween } from './replay.js';

/**
 * `plain`: no strange word stands by it. `likely`: one does, but it is spelt with names such as
 * `d2`, or leads on to more jumps. `doubtful`: it may as well be a remark. `aside`: it is one hole
 * among words.
 */
export type Standing = 'plain' | 'likely' | 'doubtful' | 'aside';

export interface Run {
  mentions: Mention[];
  standing: Standing;
}

/** No game has more jumps than a board has holes. */
const MAX_CHAINED_HOLES = 128;

const isName = ({ text }: Token): boolean => NAME.test(text);
const startsLine = ({ before, gap, start }: Mention): boolean =>
  has(before, 'newline') || gap.length === start;
const isList = (passage: Mention[]): boolean => passage.length > 1 && !passage[1].link;
/** `Week 4` and `Jumps 4`, but not `Jump 4`. */
const followsWord = ({ before }: Mention): boolean => has([before.at(-1)], 'word', 'noun');
const isSpacedSign = ({ gap }: Mention): boolean => /^ [^\p{L}\s,;]+ $/u.test(gap);

/** `c2 down`, `c2 jumps down, then left` */
export function directionsAfter({ after }: Mention): Token[] {
  if (/^(peg|marble|hole)s?$/i.test(after[0]?.text)) return [];
  return upTo(after, 'word', 'newline').filter(({ kind }) => kind === 'direction');
}

/** Ties each mention to the one before, and leaves out the numbers of a list. */
export function linked(all: Mention[], notations: Notation[]): Mention[] {
  const links = all.map((mention, i) => (i ? linkOf(mention, all[i - 1]) : undefined));
  // In `d2→d4 - f3→d3`, the looser sign stands between two jumps.
  const grip = (i: number): number => {
    if (links[i] !== 'to' || startsLine(all[i])) return 0;
    return isSpacedSign(all[i]) ? (/\p{Pd} $/u.test(all[i].gap) ? 1 : 2) : 3;
  };
  all.forEach((mention, i) => {
    const parts = grip(i) > 0 && grip(i) < Math.max(grip(i - 1), grip(i + 1));
    const isLoose = links[i] && isSpacedSign(mention) && partsNumber(all, i, notations);
    if (!parts && !isLoose && !startsLine(mention)) mention.link = links[i];
    // "4 jumps 2 to 1"
    if (mention.gap === ' jumps ' && links[i + 1] === 'to' && !links[i - 1]) mention.link = 'over';
  });
  // A sign at a line break is a bullet, unless it completes a jump.
  all.forEach((mention, i) => {
    if (!links[i] || !startsLine(mention)) return;
    const next = all.at(i + 1);
    if (next && !startsLine(next) && (next.link ? all[i - 1].link : !all[i + 2]?.link)) return;
    if (notations.some((one) => one.isJump(all[i - 1].text, mention.text))) mention.link = links[i];
  });

  const labels = listNumbers(all, notations);
  return all.flatMap((mention, i) => {
    if (labels.has(mention)) return [];
    if (!labels.has(all[i - 1])) return mention;
    const label = all[i - 1];
    const before: Token[] = [...label.before, { ...label, kind: 'newline' }, ...mention.before];
    return { ...mention, link: undefined, gap: '\n', before };
  });
}

function linkOf({ before, gap, after, text }: Mention, previous: Mention): Link | undefined {
  if (!gap) return 'to';
  // "d2-d4 (d3)". A number in brackets may be anything.
  if (gap.trim() === '(' && after[0]?.text === ')' && /\D/.test(text)) return 'takes';
  const link = before.filter((token) => has([token], 'sign', 'to', 'over', 'takes')).at(-1);
  if (!link || has(before, 'word')) return undefined;
  const [head, tail] = [before.slice(0, before.indexOf(link)), before.slice(before.indexOf(link))];
  if (/[.;!?]/.test(gap) || tail.some(({ text }) => /[,)]/.test(text))) return undefined;
  if (link.kind !== 'sign') return link.kind as Link;
  // "(4,1) -> (6,4)" is one jump after another, where "(4) -> (1)" is a single one.
  const bracketsHoles = has(tail, 'open') && has([previous.before.at(-1)], 'open');
  const partsBrackets = has(head, 'close') && !has(head, 'direction') && !bracketsHoles;
  return partsBrackets || has(head, 'stop') || has(before, 'filler') ? undefined : 'to';
}

/** `3.` at the start of a line, `Move 3:`, and numbers that count the jumps or the rows from 1. */
function listNumbers(all: Mention[], notations: Notation[]): Set<Mention> {
  const fillsRow = (i: number): boolean => i < all.length && !startsLine(all[i]);
  const rows = [...all.keys()].filter(
    (i) => startsLine(all[i]) && fillsRow(i + 1) && fillsRow(i + 2),
  );
  const isTable =
    (rows.length > 1 || all.length === 3) &&
    rows.every(
      (i, row) => all[i].text === `${row + 1}` && /^[ ,;|]+(\p{Pd} )?$/u.test(all[i + 1].gap),
    ) &&
    !rows.every((i) => notations.some((one) => opensJump(all.slice(i, i + 3), one)));
  if (isTable) return new Set(rows.map((i) => all[i]));

  let [due, holesSince] = [1, 0];
  const labels = all.filter((mention, i) => {
    const [{ text, before, after, gap, end }, next] = [mention, all.at(i + 1)];
    holesSince++;
    if (mention.link || next?.link || !isLone([mention])) return false;
    const mark = after[0]?.start === end && next?.gap.length !== 1 ? after[0].text : '';
    const opensItem = fillsRow(i + 1) && (all[i + 2]?.link || !isLone([next!]));
    const isFirst = startsLine(mention) || has(before, 'word', 'noun', 'filler') || /:/.test(gap);
    // In "1. 7 2. 2. 1 4", the first "2." is where 7 lands.
    const isRepeated = next?.text === text && next.after[0]?.text === mark;
    const isDue = text === `${due}` && (isFirst || (due > 1 && holesSince > 2 && !isRepeated));
    const opensLine = startsLine(mention) && /^\d+$/.test(text);
    const isLabel = /[.)\]]/.test(mark) ? isDue || opensLine : mark === ':' || (isDue && opensItem);
    if (isLabel) [due, holesSince] = [Number(text) + 1, 0];
    return isLabel;
  });
  return new Set(labels);
}

export function isLone(run: Mention[]): boolean {
  return run.length === 1 && !directionsAfter(run[0]).length;
}

export function isTriple([from, over, to]: Mention[], notation: Notation): boolean {
  return notation.passesOver(from.text, over?.text, to?.text);
}

function opensJump(run: Mention[], notation: Notation): boolean {
  return notation.isJump(run[0].text, run[1].text) || isTriple(run, notation);
}

/** `5 minutes` and `1 peg left`, but not `4 jumps up`. */
function leadsToWord(mention: Mention): boolean {
  const [next] = mention.after;
  return has([next], 'word', 'noun') && next.text !== '=' && !directionsAfter(mention).length;
}

/** Whether a gap parts a word's own number from the jumps: `Puzzle 6 - 11`, `1 - 7 tries`. */
function partsNumber(all: Mention[], i: number, notations: Notation[]): boolean {
  const isJump = (holes: Mention[]): boolean => notations.some((one) => opensJump(holes, one));
  return (
    isName(all[i]) !== isName(all[i - 1]) ||
    (followsWord(all[i - 1]) && !isJump(all.slice(i - 1, i + 2))) ||
    (leadsToWord(all[i]) && !isJump(all.slice(Math.max(0, i - 2), i + 1).reverse()))
  );
}

export function runsOf(mentions: Mention[], notation: Notation): Run[] {
  const isFree = (i: number): boolean =>
    !mentions[i].link && !mentions[i + 1]?.link && !directionsAfter(mentions[i]).length;
  /** Holes with no joins are one list, up to a word or to the end of a label. */
  const continuesList = (mention: Mention, i: number): boolean => {
    if (!isFree(i) || !isFree(i - 1) || has(mention.before, 'word', 'noun')) return false;
    const isByWords = isLabelled(mentions[i - 1]) || leadsToWord(mention);
    if (isByWords && !/^,? ?$/.test(mention.gap)) return false;
    return !partsNumber(mentions, i, [notation]);
  };
  const passages = splitBefore(mentions, (mention, i) => {
    const [from, to] = [mentions[i - 2]?.text, mentions[i - 1].text];
    // In "4 to 1, take 6 to 4", "take" opens a jump of its own.
    const opensNext = mention.link === 'takes' && mentions[i - 1].link && mentions[i + 1]?.link;
    if (opensNext) return !notation.passesOver(from, mention.text, to);
    return !mention.link && !continuesList(mention, i);
  });
  return passages.flatMap((passage, i) => {
    const standing = standingOf(passage, passages[i + 1]?.[0], notation);
    if (!isList(passage)) return { mentions: passage, standing };
    const list = passage.map((mention): Mention => ({ ...mention, link: 'to' }));
    const groups = groupList(list, notation);
    return groups.map((group, at) => ({ mentions: group, standing: standingAt(at, standing) }));
  });
}

/** The words before a run put only its first jump in question. */
export function standingAt(place: number, standing: Standing): Standing {
  return place > 0 && standing === 'likely' ? 'plain' : standing;
}

/** `Class: 7` may be a field and its value. `Q1: 7` and `a) 7` are not: those labels are whole. */
function isLabelled(mention: Mention): boolean {
  const line = upTo([...mention.before].reverse(), 'newline');
  const last = line.find(
    ({ kind, text }) => (kind === 'word' && text.length > 1) || /\d/.test(text),
  );
  return followsWord(mention) || (!!last && !/\d/.test(last.text));
}

/** Holes are plainly jumps only if no strange word stands by them. */
function standingOf(passage: Mention[], next: Mention | undefined, notation: Notation): Standing {
  const [first, second, last] = [passage[0], passage.at(1), passage.at(-1)!];
  const isByWords = isLabelled(first) || leadsToWord(last);
  if (isLone(passage)) return isByWords ? 'aside' : 'plain';
  const endsInColon = last.after[0]?.text === ':' && last.after[0].start === last.end;
  const isHeading = endsInColon && (!isName(first) || isLabelled(first));
  // Two mirror letters may spell a word, such as "Jo".
  const mayBeWord = second?.gap === '' && /^\D$/.test(first.text) && !opensJump(passage, notation);
  if (isHeading || mayBeWord) return 'doubtful';
  if (!isByWords) return 'plain';
  if (passage.every(isName)) return 'likely';
  if (leadsToWord(last) || (followsWord(first) && isList(passage))) return 'doubtful';
  const hasNext = next && !has(next.before, 'word') && !(followsWord(first) && startsLine(next));
  return hasNext || passage.length > (isList(passage) ? 3 : 2) ? 'likely' : 'doubtful';
}

/** Holes with no joins go by their punctuation, or else in pairs, in threes or in chains. */
function groupList(list: Mention[], notation: Notation): Mention[][] {
  const cut = (length: number): Mention[][] => splitBefore(list, (_, i) => i % length === 0);
  const flawsOf = (group: Mention[]): Mention[] => {
    if (group.length === 1) return group;
    if (group.length === 3 && isTriple(group, notation)) return [];
    return group.slice(1).filter(({ text }, i) => !notation.isJump(group[i].text, text));
  };
  const flaws = (groups: Mention[][]): number => groups.flatMap(flawsOf).length;

  const [pairs, triples] = [cut(2), cut(3)];
  const badTriples = triples.filter((group) => !isTriple(group, notation)).length;
  const even = badTriples < Math.min(triples.length, flaws(pairs)) ? triples : pairs;
  const punctuated = splitBefore(list, ({ gap }) => gap !== list[1].gap);
  if (punctuated.length === 1) {
    // One mistyped hole spoils one pair, and must not make the text into something else.
    const isEven = even === triples || (list.length % 2 === 0 && flaws(pairs) <= 1);
    return isEven ? even : (chainsOf(list, notation) ?? pairs);
  }
  // Punctuation stands unless it is clearly only a line wrap or uneven spacing.
  if (punctuated.every((group) => group.length % 2 === 0) && !flaws(pairs)) return pairs;
  const tolerance = punctuated.some((group) => group.length === 1) ? 0 : 1;
  return flaws(punctuated) <= flaws(even) + tolerance ? punctuated : even;
}

/** `g5 g3 e3 c5 e5`: chains of jumps that never move a peg which they have already taken. */
function chainsOf(list: Mention[], notation: Notation): Mention[][] | undefined {
  const holes = list.map(({ text }) => notation.hole(text)!);
  /** `pegged` is what the text has said so far of each hole. Returns where the later chains start. */
  function jumpFrom(i: number, pegged: Map<LaidHole, boolean>): number[] | undefined {
    const [from, to] = [holes[i], holes[i + 1]];
    const over = holeBetween(notation.layout, from, to);
    if (!over || pegged.get(from) === false || pegged.get(over) === false || pegged.get(to)) return;
    if (i + 2 === holes.length) return [];
    const after = new Map(pegged).set(from, false).set(over, false).set(to, true);
    const later = jumpFrom(i + 2, after);
    return later ? [i + 2, ...later] : jumpFrom(i + 1, after);
  }
  const starts = list.length <= MAX_CHAINED_HOLES ? jumpFrom(0, new Map()) : undefined;
  return starts && splitBefore(list, (_, i) => starts.includes(i));
}

function splitBefore(mentions: Mention[], opens: (it: Mention, i: number) => boolean): Mention[][] {
  const groups: Mention[][] = [];
  mentions.forEach((mention, i) => {
    if (!i || opens(mention, i)) groups.push([]);
    groups.at(-1)!.push(mention);
  });
  return groups;
}
