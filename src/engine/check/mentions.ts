/** The holes that an answer mentions, and how each is tied to the one before. */
import type { Token, TokenKind } from './tokens.js';

/**
 * `touch`: nothing parts the two, as in `d2d4`. `wrapped`: a dash or a "to" stands at a line break,
 * where it may be a bullet or the end of half a jump.
 */
export type Bond = 'to' | 'over' | 'takes' | 'touch' | 'wrapped';

export interface Mention {
  token: Token;
  name: string;
  /** The tokens since the last mention, and up to the next. */
  before: Token[];
  after: Token[];
  /** The text since the last mention. */
  gap: string;
  bond: Bond | undefined;
}

/** "over the red peg at 5" */
const MAX_WORDS_AFTER_LINK = 4;

export function has(tokens: Token[], ...kinds: TokenKind[]): boolean {
  return tokens.some(({ kind }) => kinds.includes(kind));
}

export function isNumber({ name }: Mention): boolean {
  return /^\d+$/.test(name);
}

/** Whether a dash, an arrow or a word joins this mention to the one before. */
export function isJoined(mention: Mention | undefined): boolean {
  return mention?.bond === 'to' || mention?.bond === 'over' || mention?.bond === 'takes';
}

export function startsLine({ before, gap, token }: Mention): boolean {
  return has(before, 'newline') || gap.length === token.start;
}

/** What follows a mention on its line, up to the next mention. */
export function restOfLine({ after }: Mention): Token[] {
  const end = after.findIndex(({ kind }) => kind === 'newline');
  return end < 0 ? after : after.slice(0, end);
}

/** The directions that follow a mention in its clause: `c2 down`, `c2 jumps down, then left`. */
export function directionsAfter(mention: Mention): Token[] {
  const rest = restOfLine(mention);
  const end = rest.findIndex(({ kind }) => kind === 'word' || kind === 'label');
  return (end < 0 ? rest : rest.slice(0, end)).filter(({ kind }) => kind === 'direction');
}

export function findMentions(text: string, tokens: Token[]): Mention[] {
  const mentions: Mention[] = [];
  let between: Token[] = [];
  for (const token of tokens) {
    if (token.kind !== 'hole') {
      between.push(token);
      continue;
    }
    const previous = mentions.at(-1);
    const gap = text.slice(previous?.token.end ?? 0, token.start);
    const bond = previous && (gap ? bondOf(between, previous) : 'touch');
    const after: Token[] = [];
    mentions.push({ token, name: token.text, before: between, after, gap, bond });
    between = after;
  }
  return mentions;
}

function bondOf(between: Token[], previous: Mention): Bond | undefined {
  const at = between.map((token) => has([token], 'dash', 'to', 'over', 'takes')).lastIndexOf(true);
  if (at < 0 || has(between, 'label')) return undefined;
  const [head, link, tail] = [between.slice(0, at), between[at], between.slice(at + 1)];
  // "d2-d4 to clear the top, f3-d3"
  if (has(tail, 'stop', 'close') || (has(tail, 'newline') && tail.length > 1)) return undefined;
  const bond = link.kind === 'dash' ? dashBond(head, tail, previous) : wordBond(head, link, tail);
  return bond === 'to' && has(tail, 'newline') ? 'wrapped' : bond;
}

function dashBond(head: Token[], tail: Token[], previous: Mention): Bond | undefined {
  if (has(head, 'newline')) return 'wrapped';
  // "d2-d4, - f3-d3" and "d2-d4 - good - f3-d3"
  if (has(head, 'stop', 'word') || has(tail, 'word')) return undefined;
  // "(4,1) -> (6,4)" is one jump after another, where "(4) -> (1)" is a single one.
  const partsBrackets = has(head, 'close') && has(tail, 'open') && !has(previous.before, 'open');
  return partsBrackets ? undefined : 'to';
}

function wordBond(head: Token[], link: Token, tail: Token[]): Bond | undefined {
  const words = tail.filter(({ kind }) => kind === 'word' || kind === 'filler');
  if (words.length > MAX_WORDS_AFTER_LINK || head.some(({ text }) => /[.;!?]/.test(text))) {
    return undefined;
  }
  // "a" joins in "de 5 a 17", but not in "d2-d4 is a good start then f3-d3".
  if (link.text === 'a' && has(tail, 'word') && words.length > 1) return undefined;
  // A field's name may open a line: `"to": "d4"`.
  if (has(head, 'newline') && !has(tail, 'colon'))
    return link.kind === 'to' ? 'wrapped' : undefined;
  return link.kind as Bond;
}
