// The tiles that stand for one puzzle each: their pictures, and which are won or in play.
import { type Query, settingsIn } from '../../../src/hosts/embed/query.js';
import { find, findAll } from '../dom.js';
import { NEVER_ABORTED, runJob } from '../jobs/run.js';
import { drawThumbnail } from '../thumbnail.js';

const SAMPLE_CHALLENGE = { 'start-size': 'few', seed: 'tile' };

const fixedTiles = findAll<HTMLAnchorElement>('.tiles .tile');
/** The puzzle code behind each tile, once the engine has made it. */
const codes = new Map<HTMLElement, string>();

/** The tile of a classic figure or a full board, if this puzzle is one. */
export function tileOf(puzzle: string | undefined): HTMLAnchorElement | undefined {
  return fixedTiles.find((tile) => !!puzzle && codes.get(tile) === puzzle);
}

async function illustrate(tile: HTMLElement, settings: Query): Promise<void> {
  const code = await runJob('puzzle', [settings], { signal: NEVER_ABORTED });
  codes.set(tile, code);
  drawThumbnail(find<SVGElement>('svg', tile), code);
}

export async function illustrateTiles(): Promise<void> {
  await Promise.all([
    ...fixedTiles.map((tile) => illustrate(tile, settingsIn(tile.search))),
    illustrate(find('#challenge'), SAMPLE_CHALLENGE),
  ]);
}

export function markTiles(
  puzzleInPlay: string | undefined,
  isWon: (puzzle: string) => boolean,
): void {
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
