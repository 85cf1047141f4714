/** Finds the holes that a text mentions, and what stands between them. It knows nothing of jumps. */

/** How a text writes its holes: `d2` or `17`; `(3, 1)`; or single letters, which may run on: `ex`. */
export type Spelling = 'names' | 'coordinates' | 'letters';

export type Link = 'to' | 'over' | 'takes';

/** A `filler` is at home in a jump. So is a `noun`, but it may also be counted: `1 peg`. */
type Kind = Link | 'hole' | 'sign' | 'direction' | 'filler' | 'noun' | 'word' | Punctuation;
type Punctuation = 'stop' | 'open' | 'close' | 'newline';

export interface Token {
  kind: Kind;
  text: string;
  start: number;
  end: number;
}

export interface Mention extends Token {
  /** The text and the tokens since the last mention, and the tokens up to the next. */
  gap: string;
  before: Token[];
  after: Token[];
  link?: Link;
}

type Rule = [kind: Kind | 'skipped', pattern: RegExp];
/** Whether two single letters are the ends of a jump. */
type IsJump = (from: string, to: string) => boolean;

const anyOf = (words: string): RegExp =>
  new RegExp(`(${words.replaceAll(' ', '|')})(?![\\p{L}\\p{N}])`, 'iuy');

const COORDINATES: Rule = ['hole', /[([{] *\d\d?[ ,;]+\d\d? *[)\]}]|\d\d?, ?\d\d?\b/y];

/** The first that matches is taken. A word that is not listed may begin a remark. */
const RULES: Rule[] = [
  ['newline', /\n/y],
  // A puzzle's code, an address and a date hold digits that name no hole.
  ['word', /\w{1,12}:[xo_/]{3,}(:\w+)?|https?:\/\/\S+|\d{4}-\d\d-\d\d\b/iy],
  ['to', anyOf('to into onto lands landing nach vers para à al (goes|jumps|hops|put\\sit)\\sin')],
  ['over', anyOf('over via through across past jumped by mid über sobre dessus')],
  ['takes', anyOf('x tak(es?|ing) remov(es?|ing) captur(es?|ing)')],
  ['direction', anyOf('(up|down|north|south)(wards?)?(-?(left|right|east|west))?')],
  ['direction', /(left|right|east|west)\b|[←↑↓↖↗↘↙]/iy],
  ['noun', anyOf('pegs? marbles? holes? moves? jumps? goes')],
  ['filler', anyOf('moved moving jumping hops? go put step from position square')],
  ['filler', anyOf('I first then and next now finally done solved finished \\d+(st|nd|rd|th)')],
  ['filler', anyOf('my (answer|solution)(?=:) de von dann puis luego und et')],
  ['skipped', anyOf('the on in at')],
  ['hole', anyOf('[a-l]?\\d{1,4} [a-l]\\d[a-z]')],
  ['sign', /={0,4}[\p{Pd}−>→-⇿▶►➔-⯿]+/uy],
  // A short word keeps its full stop, as in "Ex. 3".
  ['word', /\p{L}{2,4}\.(?= ?\d)|[\p{L}\p{N}][\p{L}\p{M}\p{N}]*|=(?= )|[#%]/uy],
  ['stop', /[,;:.!?/|]/y],
  ['open', /[([{]/y],
  ['close', /[)\]}]/y],
  ['skipped', /./suy],
];

/** `d2d4`, `d2xd4`, `4to1` */
const RUN_TOGETHER = /^([a-l]\d\d?((x|to)?[a-l]\d\d?)+|\d\d?((x|to)\d\d?)+)$/i;
const LIKE_A_HOLE = /^(.|(?=.*\p{N}).{2,3}|one|two|three|four|five|six|seven|eight|nine|ten)$/iu;

/** A score, a date or a time, unless it is part of `4-6/14-12` or `1.4-6`. */
const FIGURE = /(^|[^\w\p{Pd}\p{Sm}])(\d+(?:[/.:]\d+)+)(?![\d\p{Pd}\p{Sm}])/gu;

/** Remarks have numbers in plenty, but `d2` can hardly be other than a hole. */
export const NAME = /\b[a-l]\d/i;
/** How far from either end of a text a label or a remark is looked for. */
const LABEL_TOKENS = 10;

/** Plain letters, digits and spaces. A circled number opens a line, and a Japanese ー is a dash. */
export function plainText(text: string): string {
  return text
    .replace(/\p{Cf}/gu, '')
    .replace(/\r\n?|[\v\f\x85\u2028\u2029①-⒛]/g, '\n')
    .replace(/ー/g, '-')
    .replace(/[^ -~]/gu, (character) => character.normalize('NFKC'))
    .replace(/[^\S\n]+/g, ' ');
}

export function has(tokens: (Token | undefined)[], ...kinds: Kind[]): boolean {
  return tokens.some((token) => token && kinds.includes(token.kind));
}

/** The tokens before the first of those kinds. */
export function upTo(tokens: Token[], ...kinds: Kind[]): Token[] {
  const end = tokens.findIndex(({ kind }) => kinds.includes(kind));
  return end < 0 ? tokens : tokens.slice(0, end);
}

export function findMentions(text: string, spelling: Spelling, isJump: IsJump): Mention[] {
  const tokens = tokenize(text, spelling).flatMap((token): Token[] => {
    if (spelling === 'letters' && spellsHoles(token, isJump)) return split(token, /\w/g);
    return RUN_TOGETHER.test(token.text) ? split(token, /x|to|[a-l]?\d+/gi) : [token];
  });
  tokens.forEach((token, i) => readInContext(tokens[i - 1], token, tokens[i + 1]));

  const mentions: Mention[] = [];
  let before: Token[] = [];
  for (const token of tokens) {
    // Among letters, a number only labels something.
    if (spelling === 'letters' && /^\d+$/.test(token.text))
      before.push({ ...token, kind: 'stop', text: `${token.text}.` });
    else if (token.kind === 'hole') {
      const gap = text.slice(mentions.at(-1)?.end ?? 0, token.start);
      mentions.push({ ...token, gap, before, after: (before = []) });
    } else before.push(token);
  }
  return mentions;
}

/**
 * Where the jumps may begin and end, if the numbers by a word belong to it: `Ex. 3 4-1` may begin
 * after "Ex.", after the 3 or after the 4. Only the words near either end of the text are asked.
 */
export function possibleEnds(text: string): [starts: number[], ends: number[]] {
  const tokens = tokenize(text, 'names');
  // The nouns of "peg 4", "4 jumps to 1" and "4 jumps up" count nothing.
  const isCounted = (token: Token, i: number): boolean =>
    token.kind === 'noun' &&
    !has(upTo(tokens.slice(i + 1, i + 5), 'newline', 'stop', 'word'), 'hole') &&
    !(has([tokens[i + 1]], 'direction') && tokens[i + 1].text !== 'left');
  // In "→ 5 left", that is no direction.
  const isLeftOver = ({ text }: Token, i: number): boolean =>
    /^left$/i.test(text) && has([tokens[i - 2]], 'sign', 'to');
  const isWord = ({ kind, text }: Token): boolean => kind === 'word' && !/^[a-z=]$/i.test(text);
  const words = new Set(
    tokens.filter((token, i) => isWord(token) || isCounted(token, i) || isLeftOver(token, i)),
  );
  const edges = (inwards: Token[], ...limits: Kind[]): Token[] =>
    inwards.slice(0, LABEL_TOKENS).flatMap((token, i) => {
      if (!words.has(token)) return [];
      const phrase = upTo(inwards.slice(i + 1, i + 5), 'newline', 'word', ...limits);
      return [token, ...phrase.filter(({ text }) => /^\d+$/.test(text)).slice(0, 2)];
    });
  const starts = edges(tokens).map(({ end }) => end);
  return [starts, edges(tokens.reverse(), 'stop', 'open').map(({ start }) => start)];
}

/** Takes out all the figures, and then all but those with one sign, which may be the jumps. */
export function figureSplits(text: string): { figures: string[]; rest: string }[] {
  const all = [...text.matchAll(FIGURE)].map(([, , figure]) => figure);
  return [' ', '/', '.', ':'].flatMap((kept) => {
    const figures = all.filter((figure) => !figure.includes(kept));
    const rest = text.replace(FIGURE, (old, gap, it) => (it.includes(kept) ? old : `${gap}\n#\n`));
    return figures.length ? { figures, rest } : [];
  });
}

function tokenize(text: string, spelling: Spelling): Token[] {
  const rules = spelling === 'coordinates' ? [COORDINATES, ...RULES] : RULES;
  const tokens: Token[] = [];
  for (let start = 0, end: number; start < text.length; start = end) {
    const [kind, pattern] = rules.find(([, rule]) => {
      rule.lastIndex = start;
      return rule.test(text);
    })!;
    end = pattern.lastIndex;
    if (kind !== 'skipped') tokens.push({ kind, text: text.slice(start, end), start, end });
    if (text[end] === ' ') end++;
  }
  return tokens;
}

/** `ex` and `mkC` are holes, and so is the slip `ez`. `hello` has only their letters. */
function spellsHoles({ kind, text }: Token, isJump: IsJump): boolean {
  const letters = /^([a-z]+)\.?$/i.exec(text)?.[1] ?? '';
  const jumps = [...letters].filter((letter, i) => isJump(letter, letters[i + 1] ?? '')).length;
  if (letters.length === 2 && kind === 'word') return true;
  return letters.length === 1 || (jumps > 0 && 2 * jumps >= letters.length);
}

function split({ text, start }: Token, part: RegExp): Token[] {
  return [...text.matchAll(part)].map(({ 0: found, index }) => ({
    kind: /\d/.test(text) && !/\d/.test(found) ? 'to' : 'hole',
    text: found,
    start: start + index,
    end: start + index + found.length,
  }));
}

/** `de 5 a 17` has a link. In `f3-de` and `F over A`, what is joined like a hole is meant as one. */
function readInContext(left: Token | undefined, token: Token, right: Token | undefined): void {
  // The noun of "4-1 move 2: 6-4" counts nothing.
  if (token.kind === 'noun' && right?.kind === 'hole' && !/s$/.test(token.text))
    token.kind = 'filler';
  if (!left || !right) return;
  if (token.kind === 'word' && token.text === 'a' && left.kind === 'hole') token.kind = 'to';
  const isTight = token.kind === 'sign' && left.end === token.start && token.end === right.start;
  const mayBeHole = ({ kind, text }: Token): boolean =>
    kind === 'hole' ||
    (/^[\p{L}\p{N}]+$/u.test(text) && LIKE_A_HOLE.test(text)) ||
    (isTight && /^\w\w$/.test(text));
  if ((isTight || has([token], 'to', 'over')) && mayBeHole(left) && mayBeHole(right)) {
    left.kind = right.kind = 'hole';
  }
}
