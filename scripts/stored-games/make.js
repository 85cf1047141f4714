// Searches for the games in src/engine/known/stored-games.ts and writes that file again.
import { writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { BOARD_NAMES, namedBoard } from '../../.build/src/core/rules/named-boards.js';
import { applyJump, bit, complement, legalJumps } from '../../.build/src/core/rules/position.js';
import { symmetries } from '../../.build/src/core/rules/symmetry.js';
import { PULLS, beamSearch } from './beam.js';

const TARGET = 'src/engine/known/stored-games.ts';
const WIDTHS = [200, 2000, 20000];

/** Whether jumps, each flipping its three holes, could turn one position into the other at all. */
function sameClass(board, a, b) {
  const reduce = (basis, set) =>
    basis.reduce((rest, row) => ((rest ^ row) < rest ? rest ^ row : rest), set);
  const basis = [];
  for (const { from, over, to } of board.jumps) {
    const row = reduce(basis, bit(from) | bit(over) | bit(to));
    if (row) basis.push(row);
  }
  return reduce(basis, a ^ b) === 0n;
}

const fullBoard = (board, vacancy) => complement({ board, pegs: bit(vacancy), goal: null });

/** A game from a to b, played in reverse order, goes from b to a: either will do. */
function findWholeGame(board, a, b) {
  for (const width of WIDTHS) {
    for (const pull of PULLS) {
      const forward = beamSearch(board, a, b, width, pull);
      if (forward.won) return forward.game;
      const backward = a !== b && beamSearch(board, b, a, width, pull);
      if (backward?.won) return backward.game.reverse();
    }
  }
  return undefined;
}

function findLongGame(board, vacancy) {
  const centre = (board.holes.length - 1) / 2;
  const games = PULLS.map((pull) => beamSearch(board, vacancy, centre, WIDTHS.at(-1), pull).game);
  return games.sort((a, b) => b.length - a.length)[0];
}

function encode(board, vacancy, game) {
  let position = fullBoard(board, vacancy);
  const digits = game.map((jump) => {
    const index = legalJumps(position).indexOf(jump);
    position = applyJump(position, jump);
    return index;
  });
  return [vacancy, ...digits].map((digit) => digit.toString(36)).join('');
}

function findGames(board) {
  const images = symmetries(board);
  const holes = [...board.holes.keys()];
  const tried = new Set();
  const covered = new Set();
  const games = [];
  for (const a of holes) {
    for (const b of holes) {
      if (tried.has(`${a} ${b}`) || !sameClass(board, fullBoard(board, a).pegs, bit(b))) continue;
      for (const image of images)
        tried.add(`${image[a]} ${image[b]}`).add(`${image[b]} ${image[a]}`);
      const game = findWholeGame(board, a, b);
      console.log(
        board.name,
        board.holes[a].name,
        board.holes[b].name,
        game ? 'found' : 'none found',
      );
      if (!game) continue;
      games.push(encode(board, a, game));
      for (const image of images) covered.add(image[a]).add(image[b]);
    }
  }
  for (const hole of holes) {
    if (covered.has(hole)) continue;
    const game = findLongGame(board, hole);
    console.log(board.name, board.holes[hole].name, `${game.length} jumps`);
    games.push(encode(board, hole, game));
    for (const image of images) covered.add(image[hole]);
  }
  return games;
}

const table = Object.fromEntries(BOARD_NAMES.map((name) => [name, findGames(namedBoard(name))]));
const source = `// Written by \`npm run stored-games\`. Seeds depend on these games: never change or reorder them.

/**
 * Games from a full board, in base-36 digits: the index of the vacancy, then for each jump its
 * index among the legal ones. There is a whole game for every solvable pair of vacancy and finish,
 * up to symmetry and reversal, and the longest game found for every other vacancy.
 */
export const STORED_GAMES = ${JSON.stringify(table)};
`;
writeFileSync(TARGET, await format(source, { ...(await resolveConfig(TARGET)), filepath: TARGET }));
