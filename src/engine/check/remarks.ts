/** Passes over titles and remarks, but over nothing that looks like a jump. */
import {
  type Mention,
  directionsAfter,
  findMentions,
  has,
  isJoined,
  isNumber,
} from './mentions.js';
import type { Token } from './tokens.js';
import type { Shapes } from './wording.js';

/** A line, or the heading that a colon parts from the rest of its line. */
interface Clause {
  tokens: Token[];
  mentions: Mention[];
}

/** "c2 sideways" may be a jump. "d4 is where it ends" is not. */
const MAX_WORDS_IN_A_JUMP = 2;

/**
 * Turns the holes of titles and remarks into words. Returns the holes that stay although they stand
 * in prose: after the winning jump, those are a remark after all.
 */
export function markRemarks(text: string, tokens: Token[], shapes: Shapes): Set<Token> {
  const mentions = findMentions(text, tokens);
  const tied = new Set(
    mentions.filter((mention, i) => isJoined(mention) || isJoined(mentions[i + 1])),
  );
  const clauses = splitClauses(tokens, mentions).filter((clause) => clause.mentions.length);
  const jumpsIn = ({ mentions: own }: Clause): Mention[] =>
    own.filter((mention, i) => i > 0 && shapes.isJump(own[i - 1].name, mention.name));
  const hasJoins = clauses.some((clause) => jumpsIn(clause).some(isJoined));
  /** What stands between the holes of a jump in this text: " naar " in "van 4 naar 1". */
  const jumpGaps = new Set(clauses.flatMap(jumpsIn).map(({ gap }) => gap));

  const inProse = new Set<Token>();
  let isBeforeJumps = true;
  for (const [index, clause] of clauses.entries()) {
    const { mentions: own } = clause;
    const hasOwnJoin = own.some((mention) => tied.has(mention));
    const isWordedAsJump = alikeNeighbours(clause).some(
      ({ gap }) => jumpGaps.has(gap) && !(hasJoins && gap.includes(',')),
    );

    const isAside: boolean =
      isBeforeJumps && opensWithProse(clause)
        ? isTitle(clause, jumpsIn(clause), isWordedAsJump)
        : !hasOwnJoin && isRemark(clause, isBeforeJumps ? 0 : index, isWordedAsJump);
    if (isAside) {
      for (const { token } of own) token.kind = 'word';
      continue;
    }
    isBeforeJumps = false;
    if (!hasOwnJoin && has(clause.tokens, 'word') && !hasHolesSideBySide(clause)) {
      for (const { token } of own) inProse.add(token);
    }
  }
  return inProse;
}

/** `Puzzle 3 - Sam`, `Bergholt, 1912`, `Central game, d4 to d4:` */
function isTitle(clause: Clause, jumps: Mention[], isWordedAsJump: boolean): boolean {
  if (clause.tokens.at(-1)!.kind === 'colon') return !jumps.some(isJoined);
  const joinsHoles = alikeNeighbours(clause).some(isJoined);
  return !joinsHoles && !isWordedAsJump && !hasHolesSideBySide(clause) && !isSteered(clause);
}

/** `Stuck on d3`, `Took me 5 minutes and 3 tries`; but not `then f3 to` or `c2 dwon`. `clausesAbove` is 0 before the first jump. */
function isRemark(clause: Clause, clausesAbove: number, isWordedAsJump: boolean): boolean {
  const { tokens, mentions } = clause;
  const [first] = mentions;
  if (!has(tokens, 'word', 'filler', 'takes') || isSteered(clause)) return false;
  if (mentions.length > 1) {
    const hasProse = opensWithProse(clause) || (isLetter(first) && has(tokens, 'word'));
    return hasProse && !isWordedAsJump && !hasHolesSideBySide(clause);
  }
  const at = tokens.indexOf(first.token);
  const rest = tokens.slice(at + 1);
  // A dash that opens the line is a bullet.
  const neighbours = [...tokens.slice(Math.max(1, at - 1), at), ...rest.slice(0, 1)];
  if (has(neighbours, 'dash', 'to', 'over')) return false;
  if (opensWithProse(clause)) return true;
  const wordsAfter = rest.filter(({ text }) => /\p{L}/u.test(text)).length;
  // "3 March" is a title. "Move 3" is a label, where "Move 64" has lost its dash.
  const isTitleOrLabel = !clausesAbove || (!wordsAfter && Number(first.name) <= clausesAbove + 1);
  return wordsAfter > MAX_WORDS_IN_A_JUMP || (isNumber(first) && isTitleOrLabel);
}

/** In a text of single letters, the short words of a remark look like holes: "My solution". */
function isLetter({ name }: Mention): boolean {
  return /^\p{L}$/u.test(name);
}

/** The mentions that are spelt like the one before: not the `B` of `Class 7-B`. */
function alikeNeighbours({ mentions }: Clause): Mention[] {
  return mentions.filter((mention, i) => i > 0 && isLetter(mention) === isLetter(mentions[i - 1]));
}

function opensWithProse({ tokens, mentions }: Clause): boolean {
  return has(tokens.slice(0, tokens.indexOf(mentions[0].token)), 'word', 'takes');
}

function hasHolesSideBySide({ mentions }: Clause): boolean {
  return mentions.slice(1).some((mention) => !isLetter(mention) && /^[ ,;/]*$/.test(mention.gap));
}

/** `Now c2 down`, but not `Only d4 left`. */
function isSteered({ tokens, mentions }: Clause): boolean {
  const isLeftOver = tokens.some(({ text }) => /^(only|just|with|one)$/i.test(text));
  return !isLeftOver && mentions.some((mention) => directionsAfter(mention).length);
}

function splitClauses(tokens: Token[], mentions: Mention[]): Clause[] {
  const mentionOf = new Map(mentions.map((mention) => [mention.token, mention]));
  const lines: Token[][] = [[]];
  for (const token of tokens) {
    if (token.kind === 'newline') lines.push([]);
    else lines.at(-1)!.push(token);
  }
  return lines.flatMap(splitHeading).map((own) => ({
    tokens: own,
    mentions: own.flatMap((token) => mentionOf.get(token) ?? []),
  }));
}

/** `Solution 3: d2-d4` is a heading and a jump, where `Class: 7` is one remark. */
function splitHeading(line: Token[]): Token[][] {
  const end = line.findIndex(({ kind }, i) => kind === 'colon' && line[i + 1]?.start > line[i].end);
  const [heading, rest] = [line.slice(0, end + 1), line.slice(end + 1)];
  const holes = rest.filter(({ kind }) => kind === 'hole');
  const hasJump = holes.length > 1 || has(rest, 'direction');
  return has(heading, 'word') && hasJump ? [heading, rest] : [line];
}
