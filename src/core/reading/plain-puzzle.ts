import { CLASSICS, CLASSIC_NAMES } from '../rules/classics.js';
import { formatCode, parseCode } from '../rules/code.js';

/** The code of a classic's name, or a text that is a canonical code. Any other needs `readPuzzle`. */
export function plainPuzzle(text: string): string | undefined {
  const classic = CLASSIC_NAMES.find((name) => name === text);
  if (classic) return CLASSICS[classic];
  try {
    return formatCode(parseCode(text)) === text ? text : undefined;
  } catch {
    return undefined;
  }
}
