// The tiles that stand for one puzzle each: their pictures, and which are won or in play.
import { GAME } from '../../../src/hosts/embed/elements.js';
import { type Query, settingsIn } from '../../../src/hosts/embed/query.js';
import { find, findAll } from '../dom.js';
import { runJob } from '../jobs/run.js';
import { drawThumbnail } from '../thumbnail.js';

const SAMPLE_CHALLENGE = { 'start-size': 'few', seed: 'tile' };

const fixedTiles = findAll<HTMLAnchorElement>('.tiles .tile');
/** The puzzle code behind each tile, once the engine has made it. */
const codes = new Map<HTMLElement, string>();
/** Wins that left no record, as in a game that stores nothing. */
const unrecorded = new Set<string>();

/** The tile of a classic figure or a full board, if this puzzle is one. */
export function tileOf(puzzle: string | undefined): HTMLAnchorElement | undefined {
  return fixedTiles.find((tile) => !!puzzle && codes.get(tile) === puzzle);
}

async function illustrate(tile: HTMLElement, settings: Query): Promise<void> {
  const code = await runJob('puzzle', [settings], new AbortController());
  codes.set(tile, code);
  drawThumbnail(find<SVGElement>('svg', tile), code);
}

export async function illustrateTiles(): Promise<void> {
  await Promise.all([
    ...fixedTiles.map((tile) => illustrate(tile, settingsIn(tile.search))),
    illustrate(find('#challenge'), SAMPLE_CHALLENGE),
  ]);
}

/** Gives a test of whether a puzzle has been won. */
function readWins(): (puzzle: string) => boolean {
  // Not the widget in play, which may be a sheet, or have been told to store nothing.
  const { records } = document.createElement(GAME).progress;
  return (puzzle) => !!records[puzzle]?.won || unrecorded.has(puzzle);
}

export function noteWin(puzzle: string): void {
  const isWon = readWins();
  if (!isWon(puzzle)) unrecorded.add(puzzle);
}

export function markTiles(puzzleInPlay: string | undefined): void {
  const isWon = readWins();
  for (const tile of fixedTiles) {
    const code = codes.get(tile);
    tile.setAttribute('aria-current', `${!!code && code === puzzleInPlay}`);
    markWon(tile, !!code && isWon(code));
  }
}

function markWon(tile: HTMLElement, won: boolean): void {
  const mark = tile.querySelector('.won');
  if (!won) mark?.remove();
  else if (!mark) tile.append(find<HTMLTemplateElement>('#won-mark').content.cloneNode(true));
}
