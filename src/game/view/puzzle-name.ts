import { DIFFICULTIES } from '../../engine/difficulty/grading.js';
import type { Say } from '../../platform/language/translator.js';
import { classicOfCode } from '../../core/rules/classics.js';
import { parseCode } from '../../core/rules/code.js';
import { findBoardName } from '../../core/rules/named-boards.js';
import { type Position, complement, countPegs, pegHoles } from '../../core/rules/position.js';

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
  const empty = pegHoles(complement(start));
  const size =
    empty.length === 1
      ? say('emptyAt', { hole: board.holes[empty[0]].name })
      : say('pegCount', { count: countPegs(start) });
  const parts = [say(findBoardName(board.name) ?? 'ownPuzzle'), size];
  return goal === null ? parts : [...parts, say('finishOn', { hole: board.holes[goal].name })];
}
