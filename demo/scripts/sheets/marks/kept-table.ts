// The pasted table outlasts a reload. It holds names, so it is kept for this tab only.
import type { SheetChoice } from '../../../../src/features/marking/hand-ins/mark-hand-ins.js';
import type { Corrections } from '../../../../src/features/marking/table/corrections.js';

const KEY = 'peg-solitaire:marking';

/** What the teacher has changed of how the text is read. */
export type Choices = Corrections & SheetChoice;

interface KeptTable {
  text: string;
  corrections: Choices;
}

export function loadTable(): KeptTable {
  try {
    const { text, corrections }: KeptTable = JSON.parse(sessionStorage.getItem(KEY) ?? '');
    return { text: `${text}`, corrections: { ...corrections } };
  } catch {
    return { text: '', corrections: {} };
  }
}

export function keepTable(text: string, corrections: Choices): void {
  try {
    // First, so that a table too large to keep does not leave an older one behind.
    sessionStorage.removeItem(KEY);
    if (text) sessionStorage.setItem(KEY, JSON.stringify({ text, corrections }));
  } catch {
    // Storage is blocked or full. Marking works without it.
  }
}
