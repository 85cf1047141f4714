// What a cell seems to hold. These only tell columns apart: the engine judges each answer.

/** `2027-03-14`, `14-03-2027`, `3/14/27` */
const DATE = /\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4}|\d\d?[/.]\d\d?[/.]\d\d\b/g;
/** `9:41`, `09:41:07.250` */
const TIME = /\d\d?:\d\d(:\d\d(\.\d+)?)?/g;
/** `3`, `2,5`, `3.00 / 4`, `75%`, and `-- / 0` for a question that is not yet scored */
const SCORE = /^(\d+([.,]\d+)?|\p{Pd}+(?=\s*\/))\s*(%|\/\s*\d+([.,]\d+)?)?$/u;
const EMAIL = /^[^\s@]+@[^\s@]+$/;

const JUMPS = [
  // d2-d4, d2 to d4, d2d4
  /\b[a-l]\d\d?(\W{0,5}|\s?(\p{L}+ )?\p{L}{1,4}\s?)[a-l]\d\d?/giu,
  // d2 down
  /\b[a-l]?\d\d?\s*(up|down|left|right|[←↑→↓])/giu,
  // 4-1, 4 to 1, 4 jumps over 2
  /\b\d\d?\s*([\p{Pd}>→]+|(\p{L}+ )?(to|over)( \p{L}+)?)\s*\d\d?\b/giu,
  // 4 1, 6 4
  /\b(\d\d?[\s,;()]+){3}\d\d?\b/gu,
];
/** Enough to tell by, however long the cell. */
const GLANCE = 300;
/** A question may give this many jumps as an example: `Challenge 1 (like d2-d4, f3-d3)`. */
const MAX_EXAMPLES = 2;
const SAMPLE_LENGTH = 40;

export type CellKind = 'empty' | 'email' | 'number' | 'answer' | 'time' | 'text';

export function kindOf(cell = ''): CellKind {
  const text = cell.slice(0, GLANCE).normalize('NFKC');
  if (!text) return 'empty';
  if (EMAIL.test(text)) return 'email';
  if (SCORE.test(text)) return 'number';
  const timeless = text.replace(DATE, ' ').replace(TIME, ' ');
  if (countJumps(timeless)) return 'answer';
  return timeless === text ? 'text' : 'time';
}

/** An answer that cannot be a question with an example in it. */
export function isPlainlyAnswer(cell = ''): boolean {
  const text = cell.slice(0, GLANCE);
  const opensWithWords = /^(\d+[.)]\s+)?[¿\p{L}]{3}|^Q\d/u.test(text);
  return kindOf(text) === 'answer' && (!opensWithWords || hasSeveralJumps(text));
}

export function hasSeveralJumps(text: string): boolean {
  return countJumps(text.slice(0, GLANCE).replace(DATE, ' ')) > MAX_EXAMPLES;
}

/** The numbers in a header, without those of any example: 2 and 1 in `2. Challenge 1 (d2-d4)`. */
export function numbersIn(header = ''): number[] {
  const bare = JUMPS.reduce((text, jump) => text.replace(jump, ' '), header.slice(0, GLANCE));
  return (bare.normalize('NFKC').match(/\d+/g) ?? []).map(Number);
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** As much of a cell as a label has room for. */
export function sampleOf(cell = ''): string {
  const text = oneLine(cell);
  return text.length > SAMPLE_LENGTH ? `${text.slice(0, SAMPLE_LENGTH)}…` : text;
}

function countJumps(text: string): number {
  return Math.max(...JUMPS.map((jump) => text.match(jump)?.length ?? 0));
}
