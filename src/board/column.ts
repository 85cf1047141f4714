/** A puzzle and its solution as they stand in one column of a newspaper: pure black on white. */

import type { Board, Jump } from '../core/rules/board.js';
import { holesOf, movesOf } from '../core/rules/moves.js';
import type { Position } from '../core/rules/position.js';
import { type Shape, diagram, shape } from './diagram.js';
import { type Box, type Point, SPACING, geometry } from './geometry.js';

/** Lengths are in tenths of a millimetre. */
const WIDTH = 450;
const MARGIN = 6;
/** 9 and 7 point. */
const LARGE = 32;
const SMALL = 25;
const LINE_SPACING = 1.28;
/** The widths of letters in bold Arial as shares of their size, rounded up. Any other takes 1. */
const LETTER_WIDTHS: [RegExp, number][] = [
  [/[ .,:·'ijlftrI-]/, 0.39],
  [/[^\P{Ll}mwæœжмфшщыю]|\d/u, 0.62],
  [/[^\P{Lu}MWÆŒЖМФШЩЫЮ]/u, 0.78],
];

/** What is printed above a picture. */
export interface Caption {
  readonly heading: string;
  readonly lines: readonly string[];
}

interface Line {
  text: string;
  size: number;
}

export function puzzleColumn(start: Position, caption: Caption): Shape {
  const { shapes, height: top } = typeset(captionLines(caption));
  const board = boardWithNames(start);
  const scale = (WIDTH - 2 * MARGIN) / board.box.width;
  const transform = `translate(${MARGIN} ${top + MARGIN}) scale(${scale}) translate(${-board.box.x} ${-board.box.y})`;
  const pen = { fill: 'none', stroke: 'black', 'stroke-linecap': 'round' };
  const height = top + board.box.height * scale + 2 * MARGIN;
  return column(caption, height, [...shapes, shape('g', { transform, ...pen }, board.shapes)]);
}

/** Each move is the holes that one peg visits. */
export function solutionColumn(board: Board, jumps: readonly Jump[], caption: Caption): Shape {
  const nameOf = (hole: number): string => board.holes[hole].name;
  const moves = movesOf(jumps).map((move) => holesOf(move).map(nameOf).join('-'));
  const { shapes, height } = typeset([...captionLines(caption), ...wrap(moves.join(', '), SMALL)]);
  return column(caption, height + 2 * MARGIN, shapes);
}

function column({ heading, lines }: Caption, height: number, content: Shape[]): Shape {
  const rounded = Math.ceil(height);
  const size = { width: `${WIDTH / 10}mm`, height: `${rounded / 10}mm` };
  const type = { 'font-family': 'Arial,Helvetica,sans-serif' };
  return shape('svg', { viewBox: `0 0 ${WIDTH} ${rounded}`, ...size, role: 'img', ...type }, [
    shape('title', {}, [heading, ...lines].join(', ')),
    shape('rect', { width: WIDTH, height: rounded, fill: 'white' }),
    ...content,
  ]);
}

function captionLines({ heading, lines }: Caption): Line[] {
  return [...wrap(heading, LARGE), ...lines.flatMap((line) => wrap(line, SMALL))];
}

function widthOf(text: string): number {
  const widths = [...text].map((letter) => LETTER_WIDTHS.find(([kind]) => kind.test(letter))?.[1]);
  return widths.reduce((sum: number, width = 1) => sum + width, 0);
}

/** A line breaks at a space, or else within a word that is too long, by choice after a hyphen. */
function wrap(text: string, size: number): Line[] {
  const fits = (line: string): boolean => widthOf(line.trim()) * size <= WIDTH - 2 * MARGIN;
  const pieces = (text.match(/\S+ ?/g) ?? [])
    .flatMap((word) => (fits(word) ? word : word.match(/[^-]*-|[^-]+/g)!))
    .flatMap((part) => (fits(part) ? part : [...part]));
  const lines: string[] = [];
  for (const piece of pieces) {
    if (lines.length && fits(lines.at(-1) + piece)) lines[lines.length - 1] += piece;
    else lines.push(piece);
  }
  return lines.map((line) => ({ text: line.trim(), size }));
}

function typeset(lines: Line[]): { shapes: Shape[]; height: number } {
  let y = 0;
  const shapes = lines.map(({ text, size }) => {
    y += size * LINE_SPACING;
    const weight = size === LARGE ? 'bold' : 'normal';
    return shape('text', { x: MARGIN, y, 'font-size': size, 'font-weight': weight }, text);
  });
  return { shapes, height: y + MARGIN };
}

/**
 * White names in black pegs would fill in on newsprint, so a square board has its letters and
 * numbers beside it. A triangle's holes are large enough.
 */
function boardWithNames(start: Position): { shapes: Shape[]; box: Box } {
  const { holes, lattice } = start.board;
  const { points, left, top, right, bottom } = geometry(start.board);
  const isNumbered = lattice === 'triangular';
  const picture = diagram(start, { labels: isNumbered, isBold: true });
  const [edge, gutter] = [SPACING * 0.7, isNumbered ? 0 : SPACING * 0.55];
  const drawn = right - left + 2 * edge + gutter;
  const width = Math.max(drawn, 6 * SPACING);
  const box = {
    x: left - edge - gutter - (width - drawn) / 2,
    y: top - edge - gutter,
    width,
    height: bottom - top + 2 * edge + gutter,
  };
  const size = (SMALL * width) / (WIDTH - 2 * MARGIN);
  const beside = edge + gutter / 2;
  const names = new Map(
    holes.flatMap(({ name }, hole): [string, Point][] => [
      [name[0], { x: points[hole].x, y: top - beside }],
      [name.slice(1), { x: left - beside, y: points[hole].y }],
    ]),
  );
  const type = { fill: 'black', stroke: 'none', 'font-size': size, 'text-anchor': 'middle' };
  const sides = [...names].map(([name, { x, y }]) => shape('text', { x, y: y + size / 3 }, name));
  return {
    shapes: [...(picture.content as Shape[]), ...(isNumbered ? [] : [shape('g', type, sides)])],
    box,
  };
}
