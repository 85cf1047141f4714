/** Marks a typed answer: replays each of its readings, and gives a mark only where it is sure. */
import type { Values } from '../../core/texts/format.js';
import type { ProblemCode } from '../../core/texts/problems.js';
import type { Fault } from './fault.js';
import { plainText, possibleEnds } from './mentions.js';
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
/** Remarks have numbers in plenty, but `d2` can only be a hole. */
const NAME = /\b[a-l]\d/i;
const QUOTE_LENGTH = 24;
const UNREAD: ProblemCode[] = [
  'unknownHole',
  'halfJump',
  'unreadableJump',
  'unknownNotation',
  'noJumps',
];

export function isTooLong(text: string): boolean {
  return text.length > MAX_ANSWER_BYTES || new TextEncoder().encode(text).length > MAX_ANSWER_BYTES;
}

/** Reads typed jumps and replays them on a canonical puzzle code. Never throws. */
export function checkAnswer(code: string, typed: string): Marking {
  const puzzle = layOut(code);
  if (isTooLong(typed))
    return faulted(new Playthrough(puzzle), { code: 'answerTooLong', values: {} });
  const { solved, pegsLeft, jumps, fault } = markSurely(puzzle, plainText(typed));
  if (isUnread(fault)) fault!.example = new Playthrough(puzzle).example();
  return { solved, pegsLeft, jumps, fault };
}

function isUnread(fault: Fault | undefined): boolean {
  return !!fault && UNREAD.includes(fault.code);
}

/** A mark stands only if it does not hang on where a label ends, or on where a remark begins. */
function markSurely(puzzle: LaidPuzzle, text: string): Marking {
  const marking = markText(puzzle, text);
  if (isUnread(marking.fault) || text.length > MAX_REREAD_LENGTH) return marking;

  const [starts, ends] = possibleEnds(text);
  for (const start of new Set(marking.solved ? [0] : [0, ...starts])) {
    for (const end of new Set([text.length, ...ends])) {
      if (start >= end || end - start === text.length) continue;
      if (marking.solved && NAME.test(text.slice(end))) continue;
      const other = markText(puzzle, text.slice(start, end));
      if (other.fault || other.solved === marking.solved) continue;
      const quote = shorten((start ? text.slice(0, start) : text.slice(end)).trim());
      const before = start ? new Playthrough(puzzle) : other;
      return faulted(before, {
        code: 'unreadableJump',
        values: { text: quote },
        quote,
        mayBeRemark: true,
      });
    }
  }
  return marking;
}

function markText(puzzle: LaidPuzzle, text: string): Marking {
  const refuse = (code: ProblemCode, values: Values = {}): Marking =>
    faulted(new Playthrough(puzzle), { code, values });
  const marked = withOneNumbering(puzzle, readAnswer(puzzle.layout, text)).map((reading) => ({
    reading,
    ...mark(puzzle, reading),
  }));
  const [legal, ...alsoLegal] = marked.filter(({ fault, jumps }) => !fault && jumps.length);
  const rival = alsoLegal.find(
    ({ solved, pegsLeft }) => solved !== legal.solved || pegsLeft !== legal.pegsLeft,
  );
  if (rival)
    return refuse('ambiguousAnswer', {
      first: legal.jumps[0].join('-'),
      second: rival.jumps[0].join('-'),
    });
  if (legal) return legal;

  // With no legal reading, the fault is that of the notation in which least is wrong.
  const [best, next] = marked
    .filter(({ fault }) => fault)
    .map((marking) => ({
      ...marking,
      wrongs: countWrongs(puzzle, marking.reading),
      fit: fit([marking.reading]),
    }))
    .sort((a, b) => a.wrongs - b.wrongs || b.fit - a.fit || b.jumps.length - a.jumps.length);
  if (!best) return text.trim() ? refuse('noJumps') : marked[0];
  const { notation, pieces } = best.reading;
  const fault = best.fault!;
  if (puzzle.layout.lattice === 'triangular' && notation.id === 'fromZero') fault.isFromZero = true;
  const misshapen = pieces.filter(
    (piece) => piece.standing === 'plain' && !notation.isJump(piece.from, piece.to),
  );
  // Most of the text is no jump at all, and more of it than one slip in a chain explains.
  if (
    !best.jumps.length &&
    !fault.isFromZero &&
    misshapen.length > Math.max(2, pieces.length / 2)
  ) {
    return refuse('unknownNotation', { text: shorten(pieces.map(({ quote }) => quote).join(' ')) });
  }
  const isTie =
    next?.wrongs === best.wrongs && next.fit === best.fit && next.fault!.step === fault.step;
  if (!isTie || isUnread(fault) || next.fault!.code === fault.code) return best;
  // The notations disagree on why, and on which holes are meant.
  return isUnread(next.fault)
    ? next
    : {
        ...best,
        fault: { step: fault.step, quote: fault.quote, code: 'noLegalReading', values: {} },
      };
}

/** A board that shows numbers means them, unless a jump has a 0 or the text wins only when counted from 0. */
function withOneNumbering(puzzle: LaidPuzzle, readings: Reading[]): Reading[] {
  const [shown, fromZero] = ['shown', 'fromZero'].map((id) =>
    readings.find(({ notation }) => notation.id === id),
  );
  if (puzzle.layout.lattice !== 'triangular' || !shown || !fromZero) return readings;
  const hasZero = shown.pieces.some(
    ({ standing, from, over, to }) => standing === 'plain' && to && [from, over, to].includes('0'),
  );
  const winsOnlyFromZero = mark(puzzle, fromZero).solved && !mark(puzzle, shown).solved;
  return readings.filter((reading) => reading !== (hasZero || winsOnlyFromZero ? shown : fromZero));
}

/** What is likely to be a jump is played. But if the text goes wrong only with it, it may be a remark. */
function mark(puzzle: LaidPuzzle, { notation, pieces }: Reading): Marking {
  const marking = replay(puzzle, notation, pieces);
  if (isUnread(marking.fault)) return marking;
  const suspects = pieces
    .filter(({ standing }) => standing === 'likely')
    .slice(0, marking.jumps.length + 1);
  const suspect = suspects.find((one) => {
    const { fault, jumps } = replay(
      puzzle,
      notation,
      pieces.filter((piece) => piece !== one),
    );
    return (
      (jumps.length || marking.solved) &&
      (marking.fault || !NAME.test(one.from)) &&
      (!fault || fault.mayBeRemark)
    );
  });
  return suspect ? replay(puzzle, notation, pieces, suspect) : marking;
}

/**
 * A doubtful piece that is a jump on this board changes the mark, so marking stops there. Any other
 * stray piece may be a mistyped jump, and is passed over only if the answer wins without it.
 */
function replay(puzzle: LaidPuzzle, notation: Notation, pieces: Piece[], suspect?: Piece): Marking {
  const play = new Playthrough(puzzle);
  let stray: Marking | undefined;
  let isTitle = false;
  const isSpeltOut = pieces.some(({ kind, over }) => kind === 'jump' || over);
  for (const piece of pieces) {
    const [from, to] = [notation.hole(piece.from), notation.hole(piece.to)];
    const quote = shorten(piece.quote);
    const stop = (reason: Reason): Marking =>
      stray ?? faulted(play, { quote, from: from?.name, to: to?.name, ...reason });
    const doubt = (): Marking =>
      stop({
        code: 'unreadableJump',
        values: { text: shorten(piece.context) },
        mayBeRemark: notation.isJump(piece.from, piece.to),
      });

    if (piece === suspect) return doubt();
    const reason = reasonAgainst(piece, play, notation);
    const isCount =
      piece.saysLeft &&
      (play.solved ||
        Number(piece.from) === play.pegsLeft ||
        (isSpeltOut && piece === pieces.at(-1) && play.pegsLeft === 2 && !reason));
    if (isCount && reason) continue;
    if (piece.standing === 'aside') {
      if (!stray && from && puzzle.layout.holes.some((hole) => !play.refusal(from, hole)))
        stray = doubt();
    } else if (
      piece.standing === 'doubtful' ||
      isCount ||
      (piece.saysLeft && reason && !/\D/.test(piece.from))
    ) {
      if (notation.isJump(piece.from, piece.to)) return doubt();
      if (stray || !(from ?? to)) continue;
      [stray, isTitle] = [doubt(), !!piece.to && !play.jumps.length];
    } else if (piece.kind === 'lone') [stray, isTitle] = [stop(reason!), false];
    else if (reason) return stop(reason);
    else {
      play.jump(from!, to!);
      if (isTitle) [stray, isTitle] = [undefined, false];
    }
  }
  return stray && !play.solved
    ? stray
    : { solved: play.solved, pegsLeft: play.pegsLeft, jumps: play.jumps };
}

function reasonAgainst(piece: Piece, play: Playthrough, notation: Notation): Reason | undefined {
  const [from, over, to] = [piece.from, piece.over, piece.to].map((name = '') =>
    /\d/.test(name) ? name.toLowerCase() : name,
  );
  const text = shorten(piece.quote);
  if (piece.kind === 'lone') return { code: 'halfJump', values: { from } };
  const hole = [from, over, to].find((name) => name && !notation.hole(name));
  if (hole)
    return {
      code: 'unknownHole',
      values: { hole, first: notation.names[0], last: notation.names.at(-1)! },
    };
  if (piece.kind === 'garbled') return { code: 'unreadableJump', values: { text } };
  if (!to) return { code: 'noLanding', values: { text } };
  const refusal = play.refusal(notation.hole(from), notation.hole(to));
  if (refusal) return { code: refusal, values: { from, to } };
  return over && !notation.passesOver(from, over, to)
    ? { code: 'wrongHoleJumped', values: { from, over, to } }
    : undefined;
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

function faulted({ pegsLeft, jumps }: Marking, reason: Reason): Marking {
  const fault = { step: jumps.length + 1, quote: '', ...reason };
  return { solved: false, pegsLeft, jumps: [...jumps], fault };
}

function shorten(text: string): string {
  const characters = [...text.slice(0, 4 * QUOTE_LENGTH).replace(/\s+/g, ' ')];
  const start = characters.slice(0, QUOTE_LENGTH).join('');
  return characters.length > QUOTE_LENGTH ? `${start}…` : start;
}
