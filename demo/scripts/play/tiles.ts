// The tiles that stand for one puzzle each: their pictures, and which are won or in play.
import { EngineThread } from '../engine-thread.js';
import { TODAYS_PUZZLE, settingsIn } from '../settings.js';
import { drawThumbnail } from './thumbnail.js';
import { isTodayWon, isWon } from './wins.js';

const SAMPLE_CHALLENGE = { 'start-size': 'few', seed: 'tile' };

const engine = new EngineThread();
const today = document.querySelector('#today');
const fixedTiles = [...document.querySelectorAll('.tiles .tile')];
/** The puzzle code behind each tile, once the engine has made it. */
const codes = new Map();

/** The tile of a classic figure or a full board, if this puzzle is one. */
export const tileOf = (puzzle) => puzzle && fixedTiles.find((tile) => codes.get(tile) === puzzle);

export const isTodays = (puzzle) => !!puzzle && codes.get(today) === puzzle;

async function illustrate(tile, settings) {
  codes.set(tile, await engine.puzzleFor(settings));
  drawThumbnail(tile.querySelector('svg'), codes.get(tile));
}

export function illustrateToday() {
  const format = { weekday: 'long', day: 'numeric', month: 'long' };
  document.querySelector('#date').textContent = new Date().toLocaleDateString('en-GB', format);
  return illustrate(today, TODAYS_PUZZLE);
}

export function illustrateTiles() {
  return Promise.all([
    ...fixedTiles.map((tile) => illustrate(tile, settingsIn(tile.search))),
    illustrate(document.querySelector('#challenge'), SAMPLE_CHALLENGE),
    illustrateToday(),
  ]);
}

export function markTiles(puzzleInPlay) {
  for (const tile of [today, ...fixedTiles]) {
    const code = codes.get(tile);
    tile.setAttribute('aria-current', !!code && code === puzzleInPlay);
    markWon(tile, !!code && (tile === today ? isTodayWon(code) : isWon(code)));
  }
}

function markWon(tile, won) {
  const mark = tile.querySelector('.won');
  if (!won) mark?.remove();
  else if (!mark) tile.append(document.querySelector('#won-mark').content.cloneNode(true));
}
