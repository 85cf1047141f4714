/** Symmetric arrangements of pegs, whether or not they can be won, and how well they look. */
import type { Board } from '../../../core/rules/board.js';
import { type Symmetry, symmetries } from '../../../core/rules/symmetry.js';
import type { Random } from '../../../core/random.js';

/** The holes that hold pegs. */
export type Figure = readonly number[];

/** Every turn and reflection that moves a hole, the upright mirror first. */
export function properSymmetries(board: Board): Symmetry[] {
  const isUpright = (image: Symmetry): boolean =>
    board.holes.every(({ row }, hole) => board.holes[image[hole]].row === row);
  const proper = symmetries(board).slice(1);
  return [...proper.filter(isUpright), ...proper.filter((image) => !isUpright(image))];
}

/** The sets of holes that a symmetry moves among themselves. A figure has all of one, or none. */
export function orbitsOf(image: Symmetry): Figure[] {
  return image.flatMap((_, first) => {
    const orbit = [first];
    for (let hole = image[first]; hole !== first; hole = image[hole]) orbit.push(hole);
    return first === Math.min(...orbit) ? [orbit] : [];
  });
}

/** Takes orbits at random. `undefined` if the last one overshoots. */
export function randomFigure(orbits: Figure[], pegs: number, random: Random): Figure | undefined {
  const left = [...orbits];
  const figure: number[] = [];
  while (figure.length < pegs) figure.push(...left.splice(random(left.length), 1)[0]);
  return figure.length === pegs ? figure : undefined;
}

/** Gives a function like `randomFigure`, in whose figures each orbit touches an earlier one. */
export function figureGrower(
  board: Board,
  orbits: Figure[],
  pegs: number,
): (random: Random) => Figure | undefined {
  const { touching } = layoutOf(board);
  const orbitOf = (hole: number): number => orbits.findIndex((orbit) => orbit.includes(hole));
  const neighbours = orbits.map(([hole]) => touching[hole].map(orbitOf));
  return (random) => {
    const figure: number[] = [];
    const border = [random(orbits.length)];
    const isReached = orbits.map((_, orbit) => orbit === border[0]);
    while (figure.length < pegs) {
      const chosen = random(border.length);
      const orbit = border[chosen];
      border[chosen] = border[border.length - 1];
      border.pop();
      for (const hole of orbits[orbit]) figure.push(hole);
      for (const next of neighbours[orbit]) {
        if (!isReached[next]) border.push(next);
        isReached[next] = true;
      }
    }
    return figure.length === pegs ? figure : undefined;
  };
}

/** Every figure of a size, or `undefined` if there are more than `limit`. */
export function allFigures(orbits: Figure[], pegs: number, limit: number): Figure[] | undefined {
  const figures: Figure[] = [];
  const extend = (figure: Figure, next: number, holesLeft: number): void => {
    if (figure.length === pegs) figures.push(figure);
    if (figure.length >= pegs || figure.length + holesLeft < pegs || figures.length > limit) return;
    const orbit = orbits[next];
    extend([...figure, ...orbit], next + 1, holesLeft - orbit.length);
    extend(figure, next + 1, holesLeft - orbit.length);
  };
  extend([], 0, orbits.flat().length);
  return figures.length > limit ? undefined : figures;
}

/** 0 for a figure in one piece in the middle of the board, and more the worse it looks. */
export function flawsOf(board: Board, figure: Figure): number {
  const { adjacent, touching } = layoutOf(board);
  const loosePieces = countPieces(figure, touching) - 1;
  const cornerJoints = countPieces(figure, adjacent) - 1 - loosePieces;
  const offCentre = squaredDistance(board, figure, [...board.holes.keys()]);
  return 6 * loosePieces + cornerJoints + Math.floor(4 * offCentre);
}

/** How many pairs of pegs are next to each other. A solid lump has many, and an outline has few. */
export function countContacts(board: Board, figure: Figure): number {
  const { adjacent } = layoutOf(board);
  return (
    figure.flatMap((hole) => adjacent[hole].filter((other) => figure.includes(other))).length / 2
  );
}

/** Between the middles of two sets of holes, where neighbouring holes are 1 apart. */
export function squaredDistance(board: Board, a: Figure, b: Figure): number {
  const mean = (figure: Figure, axis: 'column' | 'row'): number =>
    figure.reduce((sum, hole) => sum + board.holes[hole][axis], 0) / figure.length;
  const across = mean(a, 'column') - mean(b, 'column');
  const down = mean(a, 'row') - mean(b, 'row');
  const slant = board.lattice === 'triangular' ? across * down : 0;
  return across * across + down * down - slant;
}

function countPieces(figure: Figure, neighbours: number[][]): number {
  const unseen = new Set(figure);
  const visit = (hole: number): void => {
    if (unseen.delete(hole)) neighbours[hole].forEach(visit);
  };
  let pieces = 0;
  for (const hole of unseen) {
    visit(hole);
    pieces++;
  }
  return pieces;
}

interface Layout {
  /** For each hole, those next to it along a line. */
  adjacent: number[][];
  /** The same, with those that meet it at a corner. */
  touching: number[][];
}

const layouts = new Map<Board, Layout>();

function layoutOf(board: Board): Layout {
  if (!layouts.has(board)) {
    const holes = [...board.holes.keys()];
    const within = (limit: number): number[][] =>
      holes.map((a) => holes.filter((b) => a !== b && squaredDistance(board, [a], [b]) <= limit));
    layouts.set(board, { adjacent: within(1), touching: within(2) });
  }
  return layouts.get(board)!;
}
