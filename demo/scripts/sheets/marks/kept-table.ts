// The pasted table outlasts a reload. It holds names, so it is kept for this tab only.
import type { Corrections } from '../../../../src/features/marking/roles.js';

const KEY = 'peg-solitaire:marking';

interface KeptTable {
  text: string;
  corrections: Corrections;
}

export function loadTable(): KeptTable {
  try {
    const { text, corrections }: KeptTable = JSON.parse(sessionStorage.getItem(KEY) ?? '');
    return { text: `${text}`, corrections: { ...corrections } };
  } catch {
    return { text: '', corrections: {} };
  }
}

export function keepTable(text: string, corrections: Corrections): void {
  try {
    // First, so that a table too large to keep does not leave an older one behind.
    sessionStorage.removeItem(KEY);
    if (text) sessionStorage.setItem(KEY, JSON.stringify({ text, corrections }));
  } catch {
    // Storage is blocked or full. Marking works without it.
  }
}
