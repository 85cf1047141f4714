/** Marks a typed answer: replays each of its readings, and gives a mark only where it is sure. */
import type { Values } from '../../core/texts/format.js';
import type { ProblemCode } from '../../core/texts/problems.js';
import type { Fault } from './fault.js';
import { NAME, figureSplits, plainText, possibleEnds } from './mentions.js';
import type { Notation } from './notations.js';
import { type Piece, type Reading, fit, readAnswer } from './reader.js';
import { type LaidPuzzle, type NamedEnds, Playthrough, layOut } from './replay.js';

export interface Marking {
  solved: boolean;
  pegsLeft: number;
  /** The legal jumps before the fault, or all of them. */
  jumps: NamedEnds[];
  fault?: Fault;
}

type Reason = Pick<Fault, 'code' | 'values'> & Partial<Fault>;

/** The longest answer that is read, in bytes of UTF-8. */
const MAX_ANSWER_BYTES = 100 * 1024;
/** Far more than the longest game takes. */
const MAX_REREAD_LENGTH = 5000;
const QUOTE_LENGTH = 24;
/** The faults that blame no jump. */
const UNREAD: ProblemCode[] = ['unknownHole', 'halfJump', 'unreadableJump', 'unknownNotation'];

export function isTooLong(text: string): boolean {
  return text.length > MAX_ANSWER_BYTES || new TextEncoder().encode(text).length > MAX_ANSWER_BYTES;
}

/** Reads typed jumps and replays them on a canonical puzzle code. Never throws. */
export function checkAnswer(code: string, typed: string): Marking {
  const puzzle = layOut(code);
  if (isTooLong(typed)) return refuse(puzzle, 'answerTooLong');
  const text = plainText(typed);
  const markAll = text.length > MAX_REREAD_LENGTH ? markText : markWithFigures;
  const { solved, pegsLeft, jumps, fault } = markAll(puzzle, text);
  if (fault && isUnread(fault)) fault.example = new Playthrough(puzzle).example();
  return { solved, pegsLeft, jumps, fault };
}

function isUnread(fault: Fault | undefined): boolean {
  return !!fault && [...UNREAD, 'noJumps'].includes(fault.code);
}

/** `3/4`, `1.2` and `10:15` are remarks, unless every jump of the text is joined by such a sign. */
function markWithFigures(puzzle: LaidPuzzle, text: string): Marking {
  const whole = markSurely(puzzle, text);
  const hasJump = ({ notation, pieces }: Reading): boolean =>
    pieces.some(({ from, to }) => notation.isJump(from, to));
  for (const { figures, rest } of figureSplits(text)) {
    const other = markSurely(puzzle, rest);
    if (!other.fault?.mayBeRemark && !readAnswer(puzzle.layout, rest).some(hasJump)) continue;
    const isSure = other.solved || [0, other.jumps.length].includes(whole.jumps.length);
    return isSure ? other : faulted(other, doubtOf(figures.join(' '), true));
  }
  return whole;
}

/** A mark stands only if it does not hang on where a label ends, or on where a remark begins. */
function markSurely(puzzle: LaidPuzzle, text: string): Marking {
  const marking = markText(puzzle, text);
  if (isUnread(marking.fault)) return marking;
  const [starts, ends] = possibleEnds(text);
  // Without its first jump, no win is legal. So only a remark's number can have made one.
  for (const start of new Set(marking.solved ? [0] : [0, ...starts])) {
    for (const end of new Set([text.length, ...ends])) {
      const cut = start ? text.slice(0, start) : text.slice(end);
      if (!cut || (marking.solved && !/^\d/.test(cut))) continue;
      const other = markText(puzzle, text.slice(start, end));
      if (other.fault || !other.jumps.length || other.solved === marking.solved) continue;
      return faulted(start ? new Playthrough(puzzle) : other, doubtOf(cut.trim(), true));
    }
  }
  return marking;
}

function markText(puzzle: LaidPuzzle, text: string): Marking {
  const readings = withOneNumbering(puzzle, readAnswer(puzzle.layout, text));
  const marked = readings.map((reading) => ({ reading, ...mark(puzzle, reading) }));
  const [legal, ...others] = marked.filter(({ fault, jumps }) => !fault && jumps.length);
  const rival = others.find((it) => it.solved !== legal.solved || it.pegsLeft !== legal.pegsLeft);
  if (rival) {
    const [first, second] = [legal, rival].map(({ jumps }) => jumps[0].join('-'));
    return refuse(puzzle, 'ambiguousAnswer', { first, second });
  }
  if (legal || !text.trim()) return legal ?? marked[0];

  // With no legal reading, the fault is that of the notation in which least is wrong.
  const [best, next] = marked
    .filter(({ fault }) => fault)
    .map((it) => ({ ...it, wrongs: countWrongs(puzzle, it.reading), fit: fit([it.reading]) }))
    .sort((a, b) => a.wrongs - b.wrongs || b.fit - a.fit || b.jumps.length - a.jumps.length);
  if (!best) return refuse(puzzle, 'noJumps');
  const [{ notation, pieces }, fault] = [best.reading, best.fault!];
  fault.isFromZero = puzzle.layout.lattice === 'triangular' && notation.id === 'fromZero';
  // Most of the text is no jump at all, and more of it than one slip in a chain explains.
  const plain = pieces.filter(({ standing }) => standing === 'plain');
  const misshapen = plain.filter(({ from, to }) => !notation.isJump(from, to));
  const isForeign = misshapen.length > Math.max(2, pieces.length / 2) && !fault.isFromZero;
  if (isForeign && !best.jumps.length)
    return refuse(puzzle, 'unknownNotation', { text: shorten(text) });

  const other = next?.wrongs === best.wrongs && next.fit === best.fit ? next.fault! : fault;
  if (other.step !== fault.step || other.code === fault.code || isUnread(fault)) return best;
  // The notations disagree on why, and on which holes are meant.
  if (isUnread(other)) return next;
  return faulted(best, { code: 'noLegalReading', values: {}, quote: fault.quote });
}

/** A triangle's own numbers are meant, unless a jump has a 0 or only counting from 0 wins. */
function withOneNumbering(puzzle: LaidPuzzle, readings: Reading[]): Reading[] {
  const shown = readings.find(({ notation }) => notation.id === 'shown');
  const fromZero = readings.find(({ notation }) => notation.id === 'fromZero');
  if (puzzle.layout.lattice !== 'triangular' || !shown || !fromZero) return readings;
  const jumps = shown.pieces.filter(({ standing, to }) => standing === 'plain' && to);
  const hasZero = jumps.some(({ from, over, to }) => [from, over, to].includes('0'));
  const winsOnlyFromZero = mark(puzzle, fromZero).solved && !mark(puzzle, shown).solved;
  return readings.filter((reading) => reading !== (hasZero || winsOnlyFromZero ? shown : fromZero));
}

/** A likely jump is played, but it may be a remark if the text is legal without it. */
function mark(puzzle: LaidPuzzle, { notation, pieces }: Reading): Marking {
  const marking = replay(puzzle, notation, pieces);
  if (isUnread(marking.fault)) return marking;
  const likely = pieces.filter(({ standing }) => standing === 'likely');
  const suspect = likely.slice(0, marking.jumps.length + 1).find((piece) => {
    if (!marking.fault && NAME.test(piece.from)) return false;
    const others = pieces.filter((other) => other !== piece);
    const { fault, jumps } = replay(puzzle, notation, others);
    return (jumps.length || marking.solved) && (!fault || fault.mayBeRemark);
  });
  return suspect ? replay(puzzle, notation, pieces, suspect) : marking;
}

/**
 * A doubtful piece that is a jump on this board changes the mark, so marking stops there. Any other
 * stray piece may be a mistyped jump, and is passed over only if the answer wins without it.
 */
function replay(puzzle: LaidPuzzle, notation: Notation, pieces: Piece[], suspect?: Piece): Marking {
  const play = new Playthrough(puzzle);
  const spellsOutJumps = pieces.some(({ to, direction }) => to && !direction);
  let stray: Marking | undefined;
  for (const piece of pieces) {
    const [from, to] = [notation.hole(piece.from), notation.hole(piece.to)];
    const isJump = notation.isJump(piece.from, piece.to);
    const ends = { from: from?.name, to: to?.name, quote: shorten(piece.quote) };
    const stop = (reason: Reason): Marking => stray ?? faulted(play, { ...ends, ...reason });
    const doubt = doubtOf(piece.quote, isJump || (piece.standing === 'doubtful' && !piece.to));
    const reason = reasonAgainst(piece, play, notation);
    if (piece === suspect) return stop(doubt);

    // "13 left" may say what remains.
    const saysLeft = piece.direction === 'left';
    const isCount = saysLeft && (play.solved || Number(piece.from) === play.pegsLeft);
    const wouldDecide = reason || (spellsOutJumps && play.pegsLeft === 2);
    const mayCount = isCount || (saysLeft && wouldDecide && Number(piece.from) > 0);
    if (isCount && reason) continue;

    if (piece.standing === 'aside') {
      if (puzzle.layout.holes.some((hole) => !play.refusal(from, hole))) stray = stop(doubt);
    } else if (piece.standing === 'doubtful' || mayCount) {
      if (isJump) return stop(doubt);
      const isTitle = piece.to && !play.jumps.length;
      if ((from ?? to) && !isTitle) stray = stop(doubt);
    } else if (piece.flaw === 'halfJump') stray = stop(reason!);
    else if (reason) return stop(reason);
    else play.jump(from!, to!);
  }
  const { solved, pegsLeft, jumps } = play;
  return stray && !solved ? stray : { solved, pegsLeft, jumps };
}

function doubtOf(written: string, mayBeRemark: boolean): Reason {
  const quote = shorten(written);
  return { code: 'unreadableJump', values: { text: quote }, quote, mayBeRemark };
}

function reasonAgainst(piece: Piece, play: Playthrough, notation: Notation): Reason | undefined {
  const asShown = (name = ''): string => shorten(/\d/.test(name) ? name.toLowerCase() : name);
  const [from, over, to] = [piece.from, piece.over, piece.to].map(asShown);
  const hole = [from, over, to].find((name) => name && !notation.hole(name));
  const [first, last] = [notation.names[0], notation.names.at(-1)!];
  const code =
    piece.flaw ??
    (hole ? 'unknownHole' : undefined) ??
    (to ? play.refusal(notation.hole(from), notation.hole(to)) : 'noLanding') ??
    (over && !notation.passesOver(from, over, to) ? 'wrongHoleJumped' : undefined);
  const text = shorten(piece.quote);
  return code && { code, values: { from, over, to, text, hole: hole ?? '', first, last } };
}

/** How many jumps are illegal when each is made regardless. One that the board lacks counts twice. */
function countWrongs(puzzle: LaidPuzzle, { notation, pieces }: Reading): number {
  const play = new Playthrough(puzzle);
  let wrongs = 0;
  for (const { from, to, standing } of pieces.filter((piece) => piece.standing !== 'aside')) {
    const [start, end] = [notation.hole(from)!, notation.hole(to)!];
    const isIllegal = !!play.refusal(start, end);
    if (standing === 'doubtful' && isIllegal) continue;
    if (notation.isJump(from, to)) play.jump(start, end);
    else wrongs++;
    if (isIllegal) wrongs++;
  }
  return wrongs;
}

function refuse(puzzle: LaidPuzzle, code: ProblemCode, values: Values = {}): Marking {
  return faulted(new Playthrough(puzzle), { code, values });
}

function faulted({ pegsLeft, jumps }: Marking, reason: Reason): Marking {
  const fault = { step: jumps.length + 1, quote: '', ...reason };
  return { solved: false, pegsLeft, jumps: [...jumps], fault };
}

function shorten(text: string): string {
  const characters = [...text.slice(0, 4 * QUOTE_LENGTH).replace(/\s+/g, ' ')];
  const start = characters.slice(0, QUOTE_LENGTH).join('');
  return characters.length > QUOTE_LENGTH ? `${start}…` : start;
}
