import type { MarkedHandIns } from '../../../../src/features/marking/hand-ins/mark-hand-ins.js';
import { make } from '../../dom.js';

const NAMES_SHOWN = 8;

export function shortCode(code: string): string {
  return code.length > 30 ? `${code.slice(0, 19)}…` : code;
}

/** Points out work that was handed in for another sheet, with a button that marks that one. */
export function otherSheetNote(
  { code, names }: MarkedHandIns['otherSheets'][number],
  onclick: () => void,
): HTMLElement {
  const more = names.length > NAMES_SHOWN ? ` and ${names.length - NAMES_SHOWN} more` : '';
  const who = `${names.slice(0, NAMES_SHOWN).join(', ')}${more}`;
  const text = `Handed in for another sheet, ${shortCode(code)}, and not in this table: ${who}. `;
  return make('p', {}, text, make('button', { onclick }, 'Mark that sheet'));
}
