import { diagram, svgFile } from '../../board/diagram.js';
import { Problem } from '../../core/problem.js';
import { formatCode, parseCode } from '../../core/rules/code.js';
import type { Position } from '../../core/rules/position.js';
import { type Recipe, seedOf } from '../../engine/recipe.js';
import { sheetCodeOf } from '../../engine/sheets/code/sheet-code.js';
import { DEFAULT_COUNT, seriesRecipe } from '../../engine/sheets/sheet-recipe.js';
import type { Paper } from '../../game/parts.js';
import type { Deal } from '../../game/player/deal.js';
import { seedText } from '../../game/result/names.js';
import { download } from '../../platform/browser/download.js';
import type { Say } from '../../platform/language/translator.js';
import { runJob } from '../../platform/worker/runners.js';
import { titleOf } from './view/headings.js';

export function paperOfGame(deal: Deal, signal: AbortSignal): Paper | Promise<Paper> {
  const { game, recipe, title } = deal;
  const { paper } = deal.offers();
  if (paper) return paper();
  if (title) return paperWithoutKey(game.run.start, title());
  return paperFor(recipe, game.hintMode !== 'off', signal);
}

/** No verdict is given away, and none is waited for. */
function paperWithoutKey(start: Position, heading: string): Paper {
  return {
    heading,
    seed: null,
    code: null,
    solutions: false,
    challenges: [{ start, solution: [] }],
  };
}

/** A sheet whose first challenge is the recipe's own. */
async function paperFor(recipe: Recipe, solutions: boolean, signal: AbortSignal): Promise<Paper> {
  if (recipe.type === 'puzzle' && !solutions) return paperWithoutKey(parseCode(recipe.puzzle), '');
  const sheetOf = async (count: number): Promise<Paper> => {
    const sheet = seriesRecipe(recipe, count);
    const challenges = await runJob('sheet', [sheet], { signal });
    return { heading: '', seed: seedOf(recipe), code: sheetCodeOf(sheet), solutions, challenges };
  };
  try {
    return await sheetOf(DEFAULT_COUNT);
  } catch (error) {
    // The smallest sizes have fewer than four challenges, and the problem says how many.
    if (!(error instanceof Problem) || error.attribute !== 'count') throw error;
    return sheetOf(Number(error.values.count));
  }
}

export function saveSvg(paper: Paper, index: number, say: Say): void {
  const { challenges, heading, seed } = paper;
  const { start } = challenges[index];
  const title = [heading, titleOf(paper, index, say), seed && seedText(seed, say)]
    .filter(Boolean)
    .join(' – ');
  const text = svgFile(diagram(start, { title }), { 'data-puzzle': formatCode(start) });
  download(`peg-solitaire-${index + 1}.svg`, 'image/svg+xml', text);
}
