/** Cuts a typed answer into tokens. It knows words and signs, but nothing of jumps. */

export type TokenKind =
  | 'hole'
  /** A dash or an arrow. */
  | 'dash'
  | 'to'
  | 'over'
  | 'takes'
  | 'direction'
  /** A word that is at home in a jump, such as "move" or "peg". */
  | 'filler'
  | 'word'
  /** A word that is a mistyped hole if it is joined to one: the `F` of `F-6`. */
  | 'stray'
  /** The number of an item in a list. */
  | 'label'
  | 'stop'
  | 'colon'
  | 'open'
  | 'close'
  | 'newline'
  | 'other';

export interface Token {
  kind: TokenKind;
  text: string;
  start: number;
  end: number;
}

/** How a text writes its holes: `d2` or `17`; `(3, 1)`; or single letters, which may run on: `ex`. */
export type Spelling = 'names' | 'coordinates' | 'letters';

type Rule = [kind: TokenKind | 'space' | 'chunk', pattern: RegExp];

const COORDINATE_RULES: Rule[] = [
  // (3, 1)
  ['hole', /[([{] *\d{1,2}[ ,;]+\d{1,2} *[)\]}]/y],
  // 3,1
  ['hole', /\d{1,2}, ?\d{1,2}\b/y],
];

const RULES: Rule[] = [
  ['newline', /\n/y],
  ['space', / +/y],
  // These hold digits that name no hole.
  // english:xxx/xxx:d4
  ['word', /\w{1,12}:[xo_/]{3,}(:\w+)?/iy],
  // https://example.org/4-1
  ['word', /https?:\/\/\S+/iy],
  // Seed: k7m2x9qd
  ['word', /seed:? \S+/iy],
  // 2027-03-14, 14.3.2027
  ['word', /(\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./]\d{4})\b/y],
  // 1st
  ['filler', /\d+(st|nd|rd|th)\b/iy],
  // goes in, put it in
  ['to', /(goes|jumps|hops|puts? it) in\b/iy],
  // up-left, north, ↓
  ['direction', /(up|down|north|south)(wards?)?(-?(left|right|east|west))?\b/iy],
  ['direction', /(left|right|east|west)\b|[←↑↓↖↗↘↙]/iy],
  // -, –, ->, =>, →, ➡
  ['dash', /={0,4}[\p{Pd}−>→-⇿▶►➔-⯿]+\ufe0f?/uy],
  ['chunk', /[\p{L}\p{Nd}][\p{L}\p{M}\p{Nd}]*/uy],
  // = 1, #3, 75%
  ['word', /=(?= )|[#%]/y],
  ['stop', /[,;.!?/|]/y],
  ['colon', /:/y],
  ['open', /[([{]/y],
  ['close', /[)\]}]/y],
  ['other', /./suy],
];

const WORDS: [kind: TokenKind, words: string][] = [
  ['to', 'to into onto lands landing nach vers para a à al'],
  ['over', 'over via through across past jumped mid über sobre dessus'],
  ['takes', 'x take takes taking remove removes removing capture captures capturing'],
  ['filler', 'move moves moving jump jumps jumping hop hops go goes step from then and next'],
  ['filler', 'peg marble hole position square the on in at first now put'],
  ['stray', 'one two three four five six seven eight nine ten eleven twelve'],
];
const KIND_OF_WORD = new Map(
  WORDS.flatMap(([kind, words]) => words.split(' ').map((word) => [word, kind] as const)),
);

/** `d2`, `17`, and near misses such as `dd3` or `3f`, so that those are refused and not skipped. */
const HOLE = /^([a-z]{0,2}\d+|\d+[a-z]{1,2}|[a-z]\d+[a-z])$/i;
/** `d2d4`, `d2xd4`, `4to1` */
const RUN_TOGETHER = /^([a-l]\d\d?((x|to)?[a-l]\d\d?)+|\d\d?((x|to)\d\d?)+)$/i;
const RUN_TOGETHER_PART = /x|to|[a-l]?\d+/gi;

/** Plain letters, digits, spaces and line ends, and nothing invisible. */
export function plainText(text: string): string {
  return (
    text
      .replace(/\p{Cf}/gu, '')
      // A circled number opens an item of a list, and a Japanese keyboard types ー for a dash.
      .replace(/[①-⒛]/g, ' $& ')
      .replace(/ー/g, '-')
      .replace(/[^ -~]/gu, (character) => character.normalize('NFKC'))
      .replace(/\r\n?|[\v\f\x85\u2028\u2029]/g, '\n')
      .replace(/[^\S\n]/g, ' ')
  );
}

/** `spellsHoles` says whether a word is a run of single-letter holes. */
export function tokenize(
  text: string,
  spelling: Spelling,
  spellsHoles: (word: string) => boolean,
): Token[] {
  const rules = spelling === 'coordinates' ? [...COORDINATE_RULES, ...RULES] : RULES;
  const tokens: Token[] = [];
  let start = 0;
  const add = (kind: TokenKind, part: string): void => {
    tokens.push({ kind, text: part, start, end: start + part.length });
    start += part.length;
  };

  while (start < text.length) {
    const [kind, found] = firstMatch(rules, text, start);
    if (kind === 'space') start += found.length;
    else if (kind !== 'chunk') add(kind, found);
    else if (RUN_TOGETHER.test(found)) {
      for (const part of found.match(RUN_TOGETHER_PART)!)
        add(/\d/.test(part) ? 'hole' : 'to', part);
    } else if (spelling === 'letters' && spellsHoles(found)) {
      for (const letter of found) add('hole', letter);
    } else add(kindOfChunk(found), found);
  }
  return tokens;
}

/** Whether a word has a meaning of its own in an answer, and so spells no holes. */
export function isKeyword(word: string): boolean {
  return KIND_OF_WORD.has(word.toLowerCase());
}

function firstMatch(rules: Rule[], text: string, start: number): [kind: Rule[0], found: string] {
  for (const [kind, pattern] of rules) {
    pattern.lastIndex = start;
    const match = pattern.exec(text);
    if (match) return [kind, match[0]];
  }
  throw new Error('The last rule takes any character.');
}

function kindOfChunk(chunk: string): TokenKind {
  if (HOLE.test(chunk)) return 'hole';
  // A capital A is a hole in "F over A", where a small one is Spanish for "to".
  const known = chunk === 'A' ? undefined : KIND_OF_WORD.get(chunk.toLowerCase());
  const isAsShortAsAHole = chunk.length <= (/\p{Nd}/u.test(chunk) ? 3 : 2);
  return known ?? (isAsShortAsAHole ? 'stray' : 'word');
}
