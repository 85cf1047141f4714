/**
 * The one rule for labels and remarks. A hole that is part of a jump is always read. Any other is
 * passed over if it stands beside words, or is not written like the holes of the jumps.
 */
import { type Mention, directionsAfter, findMentions, has, isJoined } from './mentions.js';
import { type Setting, settingsOf } from './phrases.js';
import type { Token } from './tokens.js';
import type { Shapes } from './wording.js';

/** A mention, and what is known of it. */
interface Candidate extends Mention, Setting {
  /** `d2`, `17`, `x` or `(3, 1)`; `other` is `Q1` or `1912`. */
  form: 'name' | 'number' | 'letter' | 'pair' | 'other';
  /** Whether the board has a jump to here from the mention before. */
  endsJump: boolean;
  /** Whether those two have a word before them or after them. */
  isAmongWords: boolean;
}

/** How most jumps of the text are written. */
interface Habit {
  form: Candidate['form'] | undefined;
  gap: string | undefined;
}

/** "c2 sideways" may be a jump. "d4 is where it ends" is not. */
const MAX_WORDS_IN_A_JUMP = 2;

/**
 * Turns the holes of labels and remarks into labels. Returns the holes that open what may be a bad
 * jump or a range of numbers, as in "5-10 minutes".
 */
export function markRemarks(text: string, tokens: Token[], shapes: Shapes): Set<Token> {
  const mentions = findMentions(text, tokens);
  const settings = settingsOf(tokens);
  const candidates = mentions.map((mention, i): Candidate => {
    const isNear = i > 0 && (!!mention.bond || !has(mention.before, 'newline', 'open', 'close'));
    const endsJump = isNear && shapes.isJump(mentions[i - 1].name, mention.name);
    const setting = settings.get(mention.token)!;
    const isAmongWords = setting.leadsToWord || !!settings.get(mentions[i - 1]?.token)?.followsWord;
    return Object.assign(mention, setting, { form: formOf(mention), endsJump, isAmongWords });
  });
  const habit = habitOf(candidates, shapes);
  const tied = candidates.map((_, i) => i > 0 && areTied(candidates, i, habit));

  const inDoubt = new Set<Token>();
  candidates.forEach((candidate, i) => {
    if (tied[i] || tied[i + 1]) {
      if (!tied[i] && !tied[i + 2] && isRange(candidate, candidates[i + 1]))
        inDoubt.add(candidate.token);
    } else if (isRemark(candidate, habit) || continuesLabel(candidate, candidates[i - 1])) {
      candidate.token.kind = 'label';
    }
  });
  return inDoubt;
}

/** Whether a hole and the one before it are written as a jump, be it a good one or a bad one. */
function areTied(candidates: Candidate[], i: number, habit: Habit): boolean {
  const [from, to, next] = [candidates[i - 1], candidates[i], candidates.at(i + 1)];
  const { isAmongWords } = to;
  const areLikeTheRest = from.form === habit.form && to.form === habit.form;
  // Remarks have numbers and letters in plenty, but a name such as d2 can only be a hole.
  const names = [from, to].filter(({ form }) => form === 'name').length;

  // "Central game, d4 to d4:" says where a game begins and ends.
  if (from.isInHeading)
    return (
      isJoined(to) && (to.endsJump || (names === 2 && to.gap === '-' && from.name !== to.name))
    );
  if (isFirmlyJoined(to)) {
    const spellAWord = to.bond === 'touch' && from.form === 'letter';
    return to.endsJump || !isAmongWords || names > 0 || (areLikeTheRest && !spellAWord);
  }
  // A space, a comma, an unknown word or a spaced dash may as well part a label from a jump.
  if (to.gap === habit.gap && areLikeTheRest) {
    const isBesideAJump = from.followsWord ? next?.endsJump : from.endsJump;
    const isEnclosed = from.followsWord && to.leadsToWord && !has(to.before, 'word', 'stray');
    return to.endsJump || !isAmongWords || !(isBesideAJump || isEnclosed);
  }
  const couldBeHoles = names === 2 || (!isAmongWords && from.form === to.form);
  if (!couldBeHoles) return false;
  if (isJoined(to)) return true;
  if (isJoined(from) || isJoined(next) || to.before.length > MAX_WORDS_IN_A_JUMP) return false;
  return to.endsJump || (names === 2 && !has(to.before, 'stop', 'colon', 'newline'));
}

/** For a hole that is tied to no other. */
function isRemark(candidate: Candidate, habit: Habit): boolean {
  const { form, isInHeading, followsWord, leadsToWord, wordsAfter } = candidate;
  if (isInHeading || form !== habit.form) return true;
  if (isSteered(candidate)) return false;
  const mayBeMistypedJump = form === 'name' && wordsAfter <= MAX_WORDS_IN_A_JUMP;
  return followsWord || (leadsToWord && !mayBeMistypedJump);
}

/** `Attempt 2/3` */
function continuesLabel({ gap }: Candidate, before: Candidate | undefined): boolean {
  return before?.token.kind === 'label' && /^[/:.]$/.test(gap);
}

function isRange(from: Candidate, to: Candidate): boolean {
  const areNumbers = from.form === 'number' && to.form === 'number';
  return areNumbers && !to.endsJump && to.bond === 'to' && to.isAmongWords;
}

/** Goes by the clearest evidence that the text has. */
function habitOf(candidates: Candidate[], shapes: Shapes): Habit {
  const endsTriple = (i: number): boolean =>
    i > 1 &&
    !has(candidates[i].before, 'newline') &&
    shapes.passesOver(candidates[i - 2].name, candidates[i - 1].name, candidates[i].name);
  const jumps = candidates.filter((one, i) => !one.isInHeading && (one.endsJump || endsTriple(i)));
  const joinedJumps = firstFilled(
    jumps.filter(isFirmlyJoined),
    jumps.filter((one) => isJoined(one) && !one.isAmongWords),
  );
  const attempts = candidates.filter(
    (one, i) =>
      !one.leadsToWord &&
      (isSteered(one) || (isJoined(one) && one.form === candidates[i - 1].form)),
  );
  return {
    form: commonest(firstFilled(joinedJumps, attempts, jumps, candidates).map(({ form }) => form)),
    gap: commonest(firstFilled(joinedJumps, jumps).map(({ gap }) => gap)),
  };
}

/** A dash or an arrow with a space on each side is also plain punctuation. */
function isFirmlyJoined({ bond, before, gap }: Mention): boolean {
  const isSpacedSign = !has(before, 'to', 'over', 'takes') && /\s[^\p{L}\s]+\s/u.test(gap);
  return !!bond && bond !== 'wrapped' && !isSpacedSign;
}

/** `Now c2 down`, but not `Only d4 left`. */
function isSteered(mention: Mention): boolean {
  const isLeftOver = mention.before
    .slice(-4)
    .some(({ text }) => /^(only|just|with|one)$/i.test(text));
  return !isLeftOver && directionsAfter(mention).length > 0;
}

function formOf({ name }: Mention): Candidate['form'] {
  if (/^\d\d?$/.test(name)) return 'number';
  if (/^\p{L}$/u.test(name)) return 'letter';
  if (/\d[ ,;]+\d/.test(name)) return 'pair';
  return /[a-l]\d/i.test(name) ? 'name' : 'other';
}

function firstFilled<Item>(...lists: Item[][]): Item[] {
  return lists.find((list) => list.length) ?? [];
}

function commonest<Item>(items: Item[]): Item | undefined {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0];
}
