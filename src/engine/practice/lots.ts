/**
 * The figures of practice, parted for good into lots that share none, even turned or reflected.
 *
 * A figure is a number with a bit for each orbit of its symmetry, and a lot is a stretch of those
 * numbers in a scrambled order. So one lot is listed without a look at the others.
 */
import { type Random, pick, shuffled } from '../../core/random.js';
import type { Board } from '../../core/rules/board.js';
import { type Symmetry, symmetries } from '../../core/rules/symmetry.js';
import {
  type Figure,
  countContacts,
  flawsOf,
  orbitsOf,
  properSymmetries,
  squaredDistance,
} from '../generator/symmetric/figures.js';
import { possibleFinishes } from '../generator/symmetric/fixed-search.js';
import { countBits } from '../solver/words.js';
import type { Band } from './bands.js';

/** A figure in two pieces has more. */
const MAX_FLAWS = 5;
/** A figure with more contacts than pegs, by over this many, is a lump. */
const SPARE_CONTACTS = 2;
/** A figure looks tidy without a mirror if it is small, and keeps near the middle. */
const UNMIRRORED = { mostPegs: 8, squaredRadius: 5 };
/** Any odd number would do, if it leaves each lot one of the few easy figures. */
const SCRAMBLER = 931537;

export interface Candidate {
  figure: Figure;
  /** The holes where the last peg might end, and a ring keeps the symmetry. */
  rings: number[];
}

/** Figures that one symmetry keeps. That of the unmirrored ones moves no hole. */
interface Kind {
  symmetry: Symmetry;
  orbits: Figure[];
  mostPegs: number;
}

interface Draft {
  kind: Kind;
  number: number;
  pegs: number;
}

/** A lot's good-looking figures, mirrored first and then smallest first. `undefined` is a pause. */
export function* figuresOfLot(
  board: Board,
  band: Band,
  lot: number,
  random: Random,
): Generator<Candidate | undefined> {
  const kinds = kindsOf(board, band);
  const [upright, slanted, unmirrored] = kinds.map((kind) => draftsOf(kind, band, lot));
  const drafts = [[...upright, ...slanted], unmirrored].flatMap((group) =>
    shuffled(group, random).sort((a, b) => a.pegs - b.pegs),
  );
  for (const { kind, number } of drafts) {
    yield;
    const drawn = kind.orbits.filter((_, orbit) => number & (1 << orbit)).flat();
    if (!looksWell(board, drawn)) continue;
    const images = symmetries(board).map((image) => drawn.map((hole) => image[hole]));
    const imagesOf = ({ symmetry }: Kind): Figure[] =>
      images.filter((image) => isKeptBy(symmetry, image));
    // Its images have numbers too, perhaps of several kinds, and only the first stands for all.
    if (kind !== kinds.find((other) => imagesOf(other).length)) continue;
    if (imagesOf(kind).some((image) => rankOf(image) < rankOf(drawn))) continue;
    const figure = pick(imagesOf(kind), random);
    const finishes = possibleFinishes(board, figure);
    const rings = finishes.filter((hole) => kind.symmetry[hole] === hole);
    if (finishes.length) yield { figure, rings };
  }
}

function kindsOf(board: Board, { mostPegs }: Band): Kind[] {
  const [upright, ...others] = properSymmetries(board);
  // Of the others, a diagonal leaves the corner of the middle square in place.
  const corner = board.holes.findIndex(({ name }) => name === 'c3');
  const slanted = others.find((image) => image[corner] === corner)!;
  const holes = [...board.holes.keys()];
  const middle = orbitsOf(holes).filter(
    (orbit) => squaredDistance(board, orbit, holes) <= UNMIRRORED.squaredRadius,
  );
  return [
    ...[upright, slanted].map((symmetry) => ({ symmetry, orbits: orbitsOf(symmetry), mostPegs })),
    { symmetry: holes, orbits: middle, mostPegs: Math.min(mostPegs, UNMIRRORED.mostPegs) },
  ];
}

function draftsOf(kind: Kind, { fewestPegs, lots }: Band, lot: number): Draft[] {
  const { orbits, mostPegs } = kind;
  const pairs = orbits.reduce((bits, { length }, orbit) => bits | ((length - 1) << orbit), 0);
  const drafts: Draft[] = [];
  const count = 1 << orbits.length;
  const [first, end] = [lot, lot + 1].map((border) => Math.ceil((border * count) / lots));
  for (let place = first; place < end; place++) {
    const number = Math.imul(place, SCRAMBLER) & (count - 1);
    const pegs = countBits(number) + countBits(number & pairs);
    if (pegs >= fewestPegs && pegs <= mostPegs) drafts.push({ kind, number, pegs });
  }
  return drafts;
}

function looksWell(board: Board, figure: Figure): boolean {
  return (
    flawsOf(board, figure) <= MAX_FLAWS &&
    countContacts(board, figure) <= figure.length + SPARE_CONTACTS
  );
}

function isKeptBy(symmetry: Symmetry, figure: Figure): boolean {
  return figure.every((hole) => figure.includes(symmetry[hole]));
}

function rankOf(figure: Figure): number {
  return figure.reduce((sum, hole) => sum + 2 ** hole, 0);
}
