/** What a puzzle is called. */
import { classicOfCode } from '../../core/rules/classics.js';
import { parseCode } from '../../core/rules/code.js';
import { NAMED_BOARDS, findBoardName } from '../../core/rules/named-boards.js';
import { type Position, complement, countPegs, pegHoles } from '../../core/rules/position.js';
import { DIFFICULTIES } from '../../engine/difficulty/grading.js';
import { seedOf } from '../../engine/recipe.js';
import { addEnglish } from '../../platform/language/registry.js';
import type { Say } from '../../platform/language/translator.js';
import type { Deal } from '../player/deal.js';
import { recordKey } from '../progress/records.js';
import type { Result } from '../progress/result.js';
import { nameTexts } from './name-texts.js';

addEnglish(nameTexts);

/** Names a puzzle, or a kind of challenge, by its record's key. A damaged key is shown as it is. */
function puzzleName(key: string, say: Say): string {
  const classic = classicOfCode(key);
  if (classic) return say(classic);
  try {
    const parts = key.startsWith('random:') ? kindName(key, say) : fixedName(parseCode(key), say);
    return parts.join(' · ');
  } catch {
    return key;
  }
}

/** In a list of records, a kind of challenge must not pass for one puzzle. */
export function recordName(key: string, say: Say): string {
  const name = puzzleName(key, say);
  return key.startsWith('random:') ? `${say('randomChallenges')} · ${name}` : name;
}

function kindName(key: string, say: Say): string[] {
  const [, board, pegs, goal, difficulty, shape] = key.split(':');
  const parts = [say(findBoardName(board)!), say('pegCount', { count: Number(pegs) })];
  if (goal !== 'any') parts.push(goal === 'ringed' ? say(goal) : say('finishOn', { hole: goal }));
  if (shape === 'symmetric') parts.push(say(shape));
  const level = [...DIFFICULTIES, 'weekday' as const].find((one) => one === difficulty);
  return level ? [...parts, say(level)] : parts;
}

function fixedName(start: Position, say: Say): string[] {
  const { board, goal } = start;
  const named = findBoardName(board.name);
  const [vacancy, ...others] = pegHoles(complement(start)).map((hole) => board.holes[hole].name);
  const parts = named ? [say(named)] : [];
  if (named && vacancy && !others.length) {
    parts.push(say('full'));
    if (vacancy !== NAMED_BOARDS[named].vacancy) parts.push(say('emptyAt', { hole: vacancy }));
  } else {
    parts.unshift(say('ownPuzzle'));
    parts.push(say('pegCount', { count: countPegs(start) }));
  }
  return goal === null ? parts : [...parts, say('finishOn', { hole: board.holes[goal].name })];
}

const DAILY_SEED = /^daily (\d{4}-\d\d-\d\d)$/;

/** A daily puzzle's seed has an English word in it, so its date is shown instead. */
export function seedText(seed: string, say: Say): string {
  const date = new Date(DAILY_SEED.exec(seed)?.[1] ?? NaN);
  return Number.isNaN(date.getTime()) ? say('seedIs', { seed }) : say('dailyOf', { date });
}

/** With a random challenge's seed, this is all that is needed to make it again. */
export function dealName({ recipe, game }: Deal, say: Say): string {
  const seed = seedOf(recipe);
  const name = puzzleName(recordKey(recipe, game.run.start), say);
  return seed === null ? name : `${seedText(seed, say)} · ${name}`;
}

/** The rules in one sentence, for a board's lattice and goal. */
export function rulesText({ board, goal }: Position, say: Say): string {
  return say(goal === null ? 'rules' : 'rulesRinged', { lines: say(`${board.lattice}Lines`) });
}

export function resultText({ won, pegsLeft, aided, moves }: Result, say: Say): string {
  const win = moves ? say('recordWonIn', { count: moves }) : say('recordWon');
  const result = won ? win : say('pegsLeft', { count: pegsLeft });
  return aided ? say('recordAided', { result }) : result;
}

/** "21 moves · par 18 · without help" */
export function scoreText({ won, moves = 0, aided, par }: Result, say: Say): string {
  return [
    say('moveCount', { count: moves }),
    ...(par && won ? [say('parIs', { count: par })] : []),
    say(aided ? 'withHelp' : 'withoutHelp'),
  ].join(' · ');
}
