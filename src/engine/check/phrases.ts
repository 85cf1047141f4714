/** Finds the words that stand beside each hole. Those that belong in a jump, such as "peg", do not count. */
import { has } from './mentions.js';
import type { Token } from './tokens.js';

export interface Setting {
  /** A heading has words, and ends in a colon: `Central game, d4 to d4:` */
  isInHeading: boolean;
  /** Whether its phrase has a word between this hole and the one before, or the one after. */
  followsWord: boolean;
  leadsToWord: boolean;
  /** How many words of any kind follow it there. */
  wordsAfter: number;
}

export function settingsOf(tokens: Token[]): Map<Token, Setting> {
  const ofPart = (part: Token[], isInHeading: boolean): [Token, Setting][] =>
    splitAt(part, 'stop').flatMap((phrase) => settingsInPhrase(phrase, isInHeading));
  return new Map(
    splitAt(tokens, 'newline').flatMap((line) => {
      const length = headingLengthOf(line);
      return [...ofPart(line.slice(0, length), true), ...ofPart(line.slice(length), false)];
    }),
  );
}

function settingsInPhrase(phrase: Token[], isInHeading: boolean): [Token, Setting][] {
  const between = splitAt(phrase, 'hole');
  const hasWords = hasWord(phrase);
  const holes = phrase.filter(({ kind }) => kind === 'hole');
  return holes.map((hole, i) => {
    const before = splitAt(between[i], 'close').at(-1)!;
    const [after] = splitAt(between[i + 1], 'open');
    // Where holes are single letters, so are the short words of a sentence: "My solution".
    const isInSentence = hasWords && /^\p{L}$/u.test(hole.text);
    const setting = {
      isInHeading,
      followsWord: isInSentence || hasWord(before),
      leadsToWord: isInSentence || hasWord(after),
      wordsAfter: after.filter(({ text }) => /\p{L}/u.test(text)).length,
    };
    return [hole, setting];
  });
}

/** `Solution 3: d2-d4` is a heading and a jump, where `Class: 7` is one remark. */
function headingLengthOf(line: Token[]): number {
  const colon = line.findIndex(
    ({ kind, end }, i) => kind === 'colon' && line[i + 1]?.start !== end,
  );
  const [heading, rest] = [line.slice(0, colon + 1), line.slice(colon + 1)];
  const isOneValue =
    rest.filter(({ kind }) => kind === 'hole').length === 1 && !has(rest, 'direction');
  // "A1: d2-d4"
  const isLabel =
    heading.length === 2 && /^\p{L}\d/u.test(heading[0].text) && has(rest, 'dash', 'to');
  return (hasWord(heading) || isLabel) && !isOneValue ? heading.length : 0;
}

function hasWord(tokens: Token[]): boolean {
  return has(tokens, 'word', 'stray');
}

function splitAt(tokens: Token[], kind: Token['kind']): Token[][] {
  const parts: Token[][] = [[]];
  for (const token of tokens) {
    if (token.kind === kind) parts.push([]);
    else parts.at(-1)!.push(token);
  }
  return parts;
}
