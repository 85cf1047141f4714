/**
 * Settles which tokens are holes. Counts, list numbers, titles and remarks have digits too, and a
 * mistyped hole may have none. Each rule changes the kind of the tokens that it is about.
 */
import {
  type Mention,
  directionsAfter,
  findMentions,
  has,
  isJoined,
  isNumber,
  restOfLine,
  startsLine,
} from './mentions.js';
import { markRemarks } from './remarks.js';
import type { Token } from './tokens.js';
import type { Shapes, Wording } from './wording.js';

/** Words that belong in a jump, and may also count or number something. */
const COUNTED = /^(peg|marble|move|hole)$/i;
const VERB_OR_COUNTED = /^(moves|jumps|goes)$/i;
const NUMBERED = /^(move|jump|step)$/i;
const SPACED_SIGN = /\s([\p{Pd}>→]+)\s/u;

export function findWording(text: string, tokens: Token[], shapes: Shapes): Wording {
  markMistypedHoles(tokens);
  markCounts(findMentions(text, tokens), shapes);
  markPartingSigns(findMentions(text, tokens), shapes);
  const inDoubt = markRemarks(text, tokens, shapes);
  markListNumbers(findMentions(text, tokens), shapes);
  return { text, mentions: findMentions(text, tokens), inDoubt };
}

/** `F over A to 6`, `l-j`, `f3-de`: what is joined like a hole is meant as one. */
function markMistypedHoles(tokens: Token[]): void {
  const mayBeHole = (token?: Token): boolean => token?.kind === 'hole' || token?.kind === 'stray';
  tokens.forEach((link, i) => {
    const sides = [tokens[i - 1], tokens[i + 1]];
    if (!has([link], 'dash', 'to', 'over') || !sides.every(mayBeHole)) return;
    const isTight = sides[0].end === link.start;
    for (const side of sides) {
      // Of two letters, "up to me" and "4-1 - ok" are words.
      if (isTight || side.text.length !== 2) side.kind = 'hole';
    }
  });
}

/** `18 moves`, `1 peg left`, `2 left`; but not `4 jumps to 1`, or `6 left` where 6 can jump left. */
function markCounts(mentions: Mention[], shapes: Shapes): void {
  const hasOtherDirections = mentions.some((mention) =>
    directionsAfter(mention).some(({ text }) => !/^left$/i.test(text)),
  );
  mentions.forEach((mention, i) => {
    const isLanding = isJoined(mention) && !/ \p{Pd} $/u.test(mention.gap);
    if (!isNumber(mention) || isLanding) return;
    const rest = restOfLine(mention);
    const [noun, ...others] = rest[0]?.text === '-' ? rest.slice(1) : rest;
    const leadsToHole = !others.length && rest === mention.after && i + 1 < mentions.length;
    const [direction] = directionsAfter(mention);
    const saysHowManyLeft =
      /^left$/i.test(direction?.text ?? '') &&
      !hasOtherDirections &&
      (!shapes.canJumpLeft(mention.name) || has(mention.before.slice(-1), 'word', 'open'));
    // "4 jumps 2 to 1"
    const takesNext = leadsToHole && mentions[i + 2]?.before.at(-1)?.kind === 'to';
    const jumps = isJoined(mentions[i + 1]) || takesNext || (direction && !saysHowManyLeft);

    const word = noun?.text ?? '';
    if (
      (COUNTED.test(word) && !leadsToHole) ||
      (!jumps && (VERB_OR_COUNTED.test(word) || saysHowManyLeft))
    ) {
      mention.token.kind = 'word';
    }
  });
}

/** In `d2→d4 - f3→d3` and `5 17 -> 12 10`, the spaced sign only ever stands between two jumps. */
function markPartingSigns(mentions: Mention[], shapes: Shapes): void {
  const signs = mentions.map(({ bond, gap }) => bond === 'to' && SPACED_SIGN.exec(gap)?.[1]);
  const placesBySign = new Map<string, number[]>();
  signs.forEach((sign, i) => {
    if (!sign) return;
    if (!placesBySign.has(sign)) placesBySign.set(sign, []);
    placesBySign.get(sign)!.push(i);
  });

  const isJumpTo = (i: number): boolean => shapes.isJump(mentions[i - 1].name, mentions[i].name);
  for (const [sign, places] of placesBySign) {
    const goesOnAt = (i: number): boolean =>
      i > 0 && i < mentions.length && !startsLine(mentions[i]) && signs[i] !== sign;
    if (!places.every((i) => goesOnAt(i - 1) && goesOnAt(i + 1))) continue;
    const afterJoins = places.every((i) => isJoined(mentions[i - 1]));
    const afterJumps =
      places.filter((i) => isJumpTo(i - 1)).length > places.filter(isJumpTo).length;
    if (!afterJoins && !afterJumps) continue;
    for (const i of places) mentions[i].before.find(({ text }) => text === sign)!.kind = 'stop';
  }
}

function markListNumbers(mentions: Mention[], shapes: Shapes): void {
  const isTable = hasNumberedRows(mentions, shapes);
  let lastNumber: number | undefined;
  let holesSince = 0;
  mentions.forEach((mention, i) => {
    // A list starts at the top, with 0 or 1.
    const isDue =
      lastNumber === undefined
        ? i === 0 && Number(mention.name) <= 1
        : Number(mention.name) === lastNumber + 1;
    const isLabel = isTable ? startsLine(mention) : isListNumber(mentions, i, isDue, holesSince);
    holesSince = isLabel ? 0 : holesSince + 1;
    if (!isLabel) return;
    lastNumber = Number(mention.name);
    mention.token.kind = 'label';
  });
}

function isListNumber(mentions: Mention[], i: number, isDue: boolean, holesSince: number): boolean {
  const [mention, next, afterNext] = mentions.slice(i, i + 3) as [Mention, Mention?, Mention?];
  if (!isNumber(mention) || isJoined(mention)) return false;
  const startsJump = next && (isJoined(afterNext) || directionsAfter(next).length > 0);
  const opensItem = !!next && !startsLine(next) && (startsJump || !isNumber(next));

  if (isJoined(next)) {
    // "1 - d2-d4" and "1 - 4-1", but not the chain "1 - 4 - 6" or "1 - 4 (over 2)"
    const landsLater = mentions.slice(i + 2, i + 4).some(({ bond }) => bond === 'to');
    const isOwnSign = next!.gap.endsWith(' ') && next!.gap !== afterNext?.gap && landsLater;
    return isDue && opensItem && has(mention.after, 'dash') && (isOwnSign || !isNumber(next!));
  }
  if (directionsAfter(mention).length) return false;
  // "1 5-17 2 12-10", "Step 7 d2-d4"
  if (opensItem && (isDue || NUMBERED.test(mention.before.at(-1)?.text ?? ''))) return true;
  if (!isMarked(mention, next)) return false;
  // "3." at the start of a line, "Move 7: "
  if (startsLine(mention) || startsJump || next?.gap.startsWith(': ')) return true;
  // The last "2." of "1. 7 2. 2. 1 4": the first is where 7 lands.
  return isDue && holesSince > 1 && !!next && !startsLine(next) && !isMarked(next, afterNext);
}

/** `1.`, `1)` and `1: `, but not the `4` of `4:1`. */
function isMarked({ token, after: [mark] }: Mention, next: Mention | undefined): boolean {
  return mark?.start === token.end && /[.:)\]]/.test(mark.text) && next?.gap !== ':';
}

/** A table with no joins whose first column counts the rows: `1 5 17`, then `2 12 10`. */
function hasNumberedRows(mentions: Mention[], shapes: Shapes): boolean {
  const rows: string[][] = [];
  for (const mention of mentions) {
    if (isJoined(mention)) return false;
    if (startsLine(mention)) rows.push([]);
    rows.at(-1)!.push(mention.name);
  }
  const isOneJump = ([from, second, third]: string[]): boolean =>
    shapes.isJump(from, second) || shapes.passesOver(from, second, third);
  return (
    rows.every((row, i) => row.length >= 3 && Number(row[0]) === i + 1) &&
    (rows.length > 1 || mentions.length === 3) &&
    !rows.every(isOneJump)
  );
}
