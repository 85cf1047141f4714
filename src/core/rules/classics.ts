import { formatCode, parseCode } from './code.js';

/** The classic figures: all on the English board, finishing in the centre. */
export const CLASSICS = {
  cross: 'english:ooo/oxo/ooxxxoo/oooxooo/oooxooo/ooo/ooo:d4',
  plus: 'english:ooo/oxo/oooxooo/oxxxxxo/oooxooo/oxo/ooo:d4',
  fireplace: 'english:xxx/xxx/ooxxxoo/ooxoxoo/ooooooo/ooo/ooo:d4',
  pyramid: 'english:ooo/oxo/ooxxxoo/oxxxxxo/xxxxxxx/ooo/ooo:d4',
  arrow: 'english:oxo/xxx/oxxxxxo/oooxooo/oooxooo/xxx/xxx:d4',
  rhombus: 'english:oxo/xxx/oxxxxxo/xxxoxxx/oxxxxxo/xxx/oxo:d4',
};

export type ClassicName = keyof typeof CLASSICS;
export const CLASSIC_NAMES = Object.keys(CLASSICS) as ClassicName[];

export function classicOfCode(code: string): ClassicName | undefined {
  return CLASSIC_NAMES.find((name) => CLASSICS[name] === code);
}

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
