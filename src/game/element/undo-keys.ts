const TEXT_FIELDS = 'textarea, input:not([type=checkbox])';

/** Ctrl+Z and ⌘Z undo. With Shift they redo, as Ctrl+Y does. A text field keeps them for itself. */
export function undoOrRedo(event: KeyboardEvent): 'undo' | 'redo' | undefined {
  const { key, code, ctrlKey, metaKey, altKey, shiftKey, target } = event;
  if (!(ctrlKey || metaKey) || altKey || (target as Element).matches(TEXT_FIELDS)) return undefined;
  // A keyboard with no Latin letters goes by the key's place.
  const letter = /^[ -~]$/.test(key) ? key.toUpperCase() : code.replace('Key', '');
  if (letter === 'Z') return shiftKey ? 'redo' : 'undo';
  return letter === 'Y' && ctrlKey ? 'redo' : undefined;
}
