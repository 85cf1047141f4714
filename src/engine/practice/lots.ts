/**
 * The figures of practice, parted for good into lots that share none, even turned or reflected.
 *
 * A mirrored figure is a number with a bit for each orbit of the mirror, and a lot is a stretch of
 * those numbers in a scrambled order. So one lot is listed without a look at the others.
 */
import { type Random, pick, shuffled } from '../../core/random.js';
import type { Board } from '../../core/rules/board.js';
import { type Symmetry, symmetries } from '../../core/rules/symmetry.js';
import type { Work } from '../../core/work.js';
import {
  type Figure,
  countContacts,
  flawsOf,
  orbitsOf,
  properSymmetries,
} from '../generator/symmetric/figures.js';
import { possibleFinishes } from '../generator/symmetric/fixed-search.js';
import { countBits } from '../solver/words.js';
import type { Band } from './bands.js';

/** A figure in two pieces has more. */
const MAX_FLAWS = 5;
/** A figure with more contacts than pegs, by over this many, is a lump. */
const SPARE_CONTACTS = 2;
/** An upright mirror looks best, but no smaller figure in one piece can be won. */
const MIN_UPRIGHT_PEGS = 5;
const MAX_SLANTED_PEGS = 5;
/** Any odd number would do. Of those tried, this one shares out the few easy figures best. */
const SCRAMBLER = 931537;

const NUMBERS_PER_PAUSE = 20_000;

export interface MirroredFigure {
  figure: Figure;
  /** The holes on the mirror's axis where the last peg might end. */
  rings: number[];
}

/** The good-looking figures of a lot, the smallest first. `undefined` stands for a pause. */
export function* figuresOfLot(
  board: Board,
  band: Band,
  lot: number,
  random: Random,
): Generator<MirroredFigure | undefined> {
  const [upright, ...others] = properSymmetries(board);
  // Of the others, a diagonal leaves the corner of the middle square in place.
  const corner = board.holes.findIndex(({ name }) => name === 'c3');
  const slanted = others.find((image) => image[corner] === corner)!;
  const drafts = [
    ...(band.mostPegs >= MIN_UPRIGHT_PEGS ? yield* draftsOf(upright, band, lot) : []),
    ...(band.mostPegs <= MAX_SLANTED_PEGS ? yield* draftsOf(slanted, band, lot) : []),
  ];
  for (const { mirror, orbits, number } of shuffled(drafts, random).sort(
    (a, b) => a.pegs - b.pegs,
  )) {
    yield;
    const drawn = orbits.filter((_, orbit) => number & (1 << orbit)).flat();
    if (!looksWell(board, drawn) || (mirror === slanted && isKeptBy(upright, drawn))) continue;
    const images = symmetries(board)
      .map((image) => drawn.map((hole) => image[hole]))
      .filter((image) => isKeptBy(mirror, image));
    // Its images have numbers too, and only one of them may stand for all.
    if (images.some((image) => rankOf(image) < rankOf(drawn))) continue;
    const figure = pick(images, random);
    const finishes = possibleFinishes(board, figure);
    if (finishes.length) yield { figure, rings: finishes.filter((hole) => mirror[hole] === hole) };
  }
}

interface Draft {
  mirror: Symmetry;
  orbits: Figure[];
  number: number;
  pegs: number;
}

function* draftsOf(
  mirror: Symmetry,
  { fewestPegs, mostPegs, lots }: Band,
  lot: number,
): Work<Draft[], never> {
  const orbits = orbitsOf(mirror);
  const pairs = orbits.reduce((bits, { length }, orbit) => bits | ((length - 1) << orbit), 0);
  const drafts: Draft[] = [];
  const count = 2 ** orbits.length;
  for (let place = Math.ceil((lot * count) / lots); place < ((lot + 1) * count) / lots; place++) {
    if (place % NUMBERS_PER_PAUSE === 0) yield;
    const number = Math.imul(place, SCRAMBLER) & (count - 1);
    const pegs = countBits(number) + countBits(number & pairs);
    if (pegs >= fewestPegs && pegs <= mostPegs) drafts.push({ mirror, orbits, number, pegs });
  }
  return drafts;
}

function looksWell(board: Board, figure: Figure): boolean {
  return (
    flawsOf(board, figure) <= MAX_FLAWS &&
    countContacts(board, figure) <= figure.length + SPARE_CONTACTS
  );
}

function isKeptBy(mirror: Symmetry, figure: Figure): boolean {
  return figure.every((hole) => figure.includes(mirror[hole]));
}

function rankOf(figure: Figure): number {
  return figure.reduce((sum, hole) => sum + 2 ** hole, 0);
}
