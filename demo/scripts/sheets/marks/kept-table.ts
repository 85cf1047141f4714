// The pasted table outlasts a reload. It holds names, so it is kept for this tab only.
const KEY = 'peg-solitaire:marking';

/** `{ text, corrections }` */
export function loadTable() {
  try {
    const { text, corrections } = JSON.parse(sessionStorage.getItem(KEY));
    return { text: `${text}`, corrections: { ...corrections } };
  } catch {
    return { text: '', corrections: {} };
  }
}

export function keepTable(text, corrections) {
  try {
    // First, so that a table too large to keep does not leave an older one behind.
    sessionStorage.removeItem(KEY);
    if (text) sessionStorage.setItem(KEY, JSON.stringify({ text, corrections }));
  } catch {
    // Storage is blocked or full. Marking works without it.
  }
}
