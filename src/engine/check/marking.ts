/** Replays one reading of an answer, and names its first fault. */
import type { Values } from '../../core/texts/format.js';
import type { ProblemCode } from '../../core/texts/problems.js';
import type { Fault } from './fault.js';
import { type LaidPuzzle, holeBetween } from './layout.js';
import type { Notation } from './notations.js';
import { type Reading, isShaped } from './reader.js';
import { type NamedEnds, Playthrough } from './replay.js';
import type { Spot, Written, WrittenJump } from './wording.js';

export interface Marking {
  solved: boolean;
  pegsLeft: number;
  /** The legal jumps before the fault, or all of them. */
  jumps: NamedEnds[];
  fault?: Fault;
}

type Reason = [code: ProblemCode, values: Values];

const QUOTE_LENGTH = 24;
const UNREADABLE: ProblemCode[] = [
  'unknownHole',
  'halfJump',
  'unreadableJump',
  'unknownNotation',
  'noJumps',
];

export function mark(puzzle: LaidPuzzle, { notation, written }: Reading): Marking {
  const play = new Playthrough(puzzle);
  for (const item of written) {
    const isCount = 'count' in item && item.count === play.pegsLeft;
    // Once the puzzle is won, only a jump can spoil the answer.
    if (isCount || (play.solved && ('lone' in item || item.isInDoubt))) continue;
    const reason = reasonAgainst(item, play, notation);
    if (reason) return faulted(puzzle, play, reason, item);
    const { from, to } = item as WrittenJump;
    play.jump(from.hole!, to!.hole!);
  }
  return { solved: play.solved, pegsLeft: play.pegsLeft, jumps: play.jumps };
}

/** The marking of an answer that is refused before its first jump. */
export function refuse(puzzle: LaidPuzzle, code: ProblemCode, values: Values = {}): Marking {
  return faulted(puzzle, new Playthrough(puzzle), [code, values]);
}

/** How many jumps are illegal when each is made regardless. One slip leaves this small. */
export function countIllegal(puzzle: LaidPuzzle, { written }: Reading): number {
  const play = new Playthrough(puzzle);
  return written.filter((item) => {
    if (!isShaped(puzzle.layout, item)) return true;
    const { from, to } = item as WrittenJump;
    const refusal = play.refusal(from.hole, to!.hole);
    play.jump(from.hole!, to!.hole!);
    return refusal;
  }).length;
}

export function shorten(text: string): string {
  const characters = [...text.slice(0, 4 * QUOTE_LENGTH).replace(/\s+/g, ' ')];
  const start = characters.slice(0, QUOTE_LENGTH).join('');
  return characters.length > QUOTE_LENGTH ? `${start}…` : start;
}

function reasonAgainst(item: Written, play: Playthrough, notation: Notation): Reason | undefined {
  const text = shorten(item.quote);
  if ('lone' in item) {
    const isBare = item.quote.length === item.lone.name.length;
    return isBare ? ['halfJump', { from: text }] : ['unreadableJump', { text }];
  }
  if (item.isInDoubt) return ['unreadableJump', { text }];
  const { from, over, to } = item;
  const unknown = [from, over, to].find((spot) => spot && !spot.hole);
  if (unknown) {
    const { names } = notation;
    return ['unknownHole', { hole: shorten(unknown.name), first: names[0], last: names.at(-1)! }];
  }
  if (!to) return ['noLanding', { text }];
  const ends = { from: shorten(from.name), to: shorten(to.name) };
  const refusal = play.refusal(from.hole, to.hole);
  if (refusal) return [refusal, ends];
  if (item.isMisdirected) return ['unreadableJump', { text }];
  const isWrongPeg = over && over.hole !== holeBetween(notation.layout, from.hole, to.hole);
  return isWrongPeg ? ['wrongHoleJumped', { ...ends, over: shorten(over.name) }] : undefined;
}

function faulted(
  puzzle: LaidPuzzle,
  { pegsLeft, jumps }: Playthrough,
  [code, values]: Reason,
  item?: Written,
): Marking {
  const ends: (Spot | undefined)[] = item && 'from' in item ? [item.from, item.to] : [item?.lone];
  const [from, to] = ends.map((spot) => spot?.hole?.name);
  const example = UNREADABLE.includes(code) ? exampleJump(puzzle) : undefined;
  const quote = shorten(item?.quote ?? '');
  const fault = { step: jumps.length + 1, code, values, quote, from, to, example };
  return { solved: false, pegsLeft, jumps, fault };
}

/** A legal first jump or, where there is none, any that the board's shape allows. */
function exampleJump(puzzle: LaidPuzzle): string | undefined {
  const { layout } = puzzle;
  const play = new Playthrough(puzzle);
  const jumps = layout.holes.flatMap((from) =>
    layout.holes.filter((to) => holeBetween(layout, from, to)).map((to) => [from, to]),
  );
  const jump = jumps.find(([from, to]) => !play.refusal(from, to)) ?? jumps.at(0);
  return jump?.map(({ name }) => name).join('-');
}
