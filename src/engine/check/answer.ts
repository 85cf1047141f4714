/** Marks a typed answer: reads it, settles its notation, and replays it. */
import { type LaidPuzzle, layOut } from './layout.js';
import { type Marking, countIllegal, mark, refuse, shorten } from './marking.js';
import { type Reading, readAnswer } from './reader.js';

/** The longest answer that is read, in bytes of UTF-8. */
const MAX_ANSWER_BYTES = 100 * 1024;

export function isTooLong(text: string): boolean {
  return text.length > MAX_ANSWER_BYTES || new TextEncoder().encode(text).length > MAX_ANSWER_BYTES;
}

/** Reads typed jumps and replays them on a canonical puzzle code. Never throws. */
export function checkAnswer(code: string, text: string): Marking {
  const puzzle = layOut(code);
  if (isTooLong(text)) return refuse(puzzle, 'answerTooLong');

  const readings = readAnswer(puzzle.layout, text);
  const isBlank = !/[^\s\p{Cf}]/u.test(text);
  if (!isBlank && !readings[0].written.length) return refuse(puzzle, 'noJumps');

  const meant = withOneNumbering(puzzle, readings);
  const [legal, ...alsoLegal] = meant
    .map((reading) => mark(puzzle, reading))
    .filter(({ fault }) => !fault);
  if (!legal) return markLikeliest(puzzle, meant);

  const rival = alsoLegal.find(
    ({ solved, pegsLeft }) => solved !== legal.solved || pegsLeft !== legal.pegsLeft,
  );
  if (!rival) return legal;
  const [first, second] = [legal, rival].map(({ jumps }) => jumps[0].join('-'));
  return refuse(puzzle, 'ambiguousAnswer', { first, second });
}

/** A board that shows numbers means them, unless the text has a 0 or wins only when counted from 0. */
function withOneNumbering(puzzle: LaidPuzzle, readings: Reading[]): Reading[] {
  const shown = readings.find(({ notation }) => notation.id === 'shown');
  const fromZero = readings.find(({ notation }) => notation.id === 'fromZero');
  if (puzzle.layout.lattice !== 'triangular' || !shown || !fromZero) return readings;

  const winsOnlyFromZero = mark(puzzle, fromZero).solved && !mark(puzzle, shown).solved;
  const unmeant = shown.hasZero || winsOnlyFromZero ? shown : fromZero;
  return readings.filter((reading) => reading !== unmeant);
}

/** With no legal reading, the fault is that of the notation in which least is wrong. */
function markLikeliest(puzzle: LaidPuzzle, readings: Reading[]): Marking {
  const [best, next] = readings
    .map((reading) => ({
      reading,
      marking: mark(puzzle, reading),
      // A jump that the board does not have counts twice: it is also illegal.
      wrongs: reading.misshapen + countIllegal(puzzle, reading),
    }))
    .sort(
      (a, b) =>
        a.wrongs - b.wrongs ||
        b.reading.knownShare - a.reading.knownShare ||
        b.marking.jumps.length - a.marking.jumps.length,
    );
  const { reading, marking } = best;
  const fault = marking.fault!;
  const isFromZero = puzzle.layout.lattice === 'triangular' && reading.notation.id === 'fromZero';
  if (isFromZero && reading.hasJoins) return { ...marking, fault: { ...fault, isFromZero } };
  if (!marking.jumps.length && isNoKnownNotation(reading)) {
    return refuse(puzzle, 'unknownNotation', { text: shorten(reading.body) });
  }
  const isTie =
    next?.wrongs === best.wrongs &&
    next.reading.knownShare === reading.knownShare &&
    next.marking.fault!.step === fault.step &&
    next.marking.fault!.code !== fault.code;
  // The notations disagree on why, and on which holes are meant.
  const { step, quote } = fault;
  return isTie
    ? { ...marking, fault: { step, quote, code: 'noLegalReading', values: {} } }
    : marking;
}

/** Most of the text is no jump at all, and more of it than one slip explains. */
function isNoKnownNotation({ notation, written, hasJoins, misshapen }: Reading): boolean {
  if (hasJoins && notation.id === 'shown') return false;
  return misshapen > (hasJoins ? 2 : 1) && 2 * misshapen > written.length;
}
