import { classicOfCode } from '../../core/rules/classics.js';
import { parseCode } from '../../core/rules/code.js';
import { NAMED_BOARDS, findBoardName } from '../../core/rules/named-boards.js';
import { type Position, complement, countPegs, pegHoles } from '../../core/rules/position.js';
import { DIFFICULTIES } from '../../engine/difficulty/grading.js';
import type { Say } from '../../platform/language/translator.js';

/** Names a puzzle, or a kind of challenge, by its record's key. A damaged key is shown as it is. */
export function puzzleName(key: string, say: Say): string {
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
