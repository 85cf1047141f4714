/** The ways in which people write a solution down. A move is a list of written holes. */

const joined = (join, separator) => (moves) => moves.map((move) => move.join(join)).join(separator);
const lines = (write) => (moves) => moves.map((move, i) => write(...move, i + 1)).join('\n');

export const FORMS = {
  dashes: { write: joined('-', ', ') },
  'dashes and spaces': { write: joined('-', ' ') },
  chains: { chains: true, write: joined('-', ', ') },
  'spaced arrows in chains': { chains: true, write: joined(' -> ', '; ') },
  printed: { write: lines((from, to, n) => `${n}. ${from} → ${to}`) },
  'a numbered line': {
    write: (moves) => moves.map((move, i) => `${i + 1}) ${move.join('–')}`).join(' '),
  },
  bullets: { write: lines((from, to) => `- ${from} to ${to}`) },
  verbs: { write: lines((from, to) => `Peg ${from} moves to ${to}.`) },
  'labelled verbs': { write: lines((from, to, n) => `Move ${n}: ${from} jumps to ${to}`) },
  over: {
    namesTaken: true,
    write: lines((from, over, to) => `${from} jumps over ${over} to ${to}`),
  },
  tails: { namesTaken: true, write: lines((from, over, to) => `${from} to ${to} remove ${over}`) },
  'bracketed tails': {
    namesTaken: true,
    write: lines((from, over, to) => `${from}-${to} (over ${over})`),
  },
  'dashed triples': { namesTaken: true, write: joined('-', ', ') },
  'pairs on lines': { write: joined(' ', '\n') },
  'pairs in brackets': { write: (moves) => `(${joined(', ', '), (')(moves)})` },
  'a table': { write: lines((from, to, n) => `${n}\t${from}\t${to}`) },
  'a flat list': { write: joined(',', ',') },
  'flat triples': { namesTaken: true, write: joined(' ', ' ') },
};

/** Each hole's name, column and row. */
export function holesOf(puzzle) {
  const [board, picture] = puzzle.split(':');
  const rows = picture.split('/');
  const width = Math.max(...rows.map(({ length }) => length));
  const isTriangle = board.startsWith('triang');
  const isCentred = !isTriangle && !['square', 'diagonal'].includes(board);
  return rows
    .flatMap((row, y) =>
      [...row.matchAll(/[xo]/g)].map(({ index }) => ({
        x: index + (isCentred ? (width - row.length) / 2 : 0),
        y,
      })),
    )
    .map(({ x, y }, i) => ({ x, y, name: isTriangle ? `${i + 1}` : 'abcdefghi'[x] + (y + 1) }));
}

/** Pairs of a notation's name and the function that writes a hole in it. */
export function notationsFor(puzzle) {
  const holes = holesOf(puzzle);
  const notations = {
    shown: ({ name }) => name,
    'from 0': (_, i) => i,
    'row and column from 0': ({ x, y }) => `(${y}, ${x})`,
    'column and row from 1': ({ x, y }) => `(${x + 1},${y + 1})`,
  };
  if (puzzle.startsWith('triang')) {
    notations['row letters'] = ({ x, y }) => 'ABCDEF'[y] + (x + 1);
  } else {
    notations['from 1'] = (_, i) => i + 1;
    notations.digits = ({ x, y }) => `${x + 1}${y + 1}`;
  }
  if (puzzle.startsWith('english')) {
    notations.mirror = (_, i) => 'abcdefghijklmnopxPONMLKJIHGFEDCBA'[i];
  }
  return Object.entries(notations).map(([notation, write]) => [
    notation,
    (name) => {
      const index = holes.findIndex((hole) => hole.name === name);
      return write(holes[index], index);
    },
  ]);
}
