const WARNING = 'This is left out until it is a whole address, starting with https:// or http://.';

/** A relative address would lead to one place from the tag and to another from the iframe. */
export function isWholeAddress(text: string): boolean {
  try {
    return /^https?:\/\//i.test(text) && !!new URL(text);
  } catch {
    return false;
  }
}

/** The address to hand on. A bad one would stop the game, so it gets a warning instead. */
export function checkAddress(typed: string): { address: string; warning: string } {
  const text = typed.trim();
  const isUsable = !text || text.toLowerCase() === 'none' || isWholeAddress(text);
  return isUsable ? { address: text, warning: '' } : { address: '', warning: WARNING };
}
