const FIELDS = ['input', 'textarea', 'select'];
const LEAVING_KEYS = ['Tab', 'Escape'];
const PRESSING_KEYS = [' ', 'Enter'];

/** Keeps the keys that the widget uses, or that are typed in its fields, from a page's shortcuts. */
export function keepOwnKeys(root: ShadowRoot): void {
  /** The keys that are down and were used, whose later events are the widget's too. */
  const used = new Set<string>();

  function onKey(event: KeyboardEvent): void {
    if (event.type === 'keydown') {
      if (isUsed(event)) used.add(event.code);
      else used.delete(event.code);
    }
    if (used.has(event.code)) event.stopPropagation();
    if (event.type === 'keyup') used.delete(event.code);
  }

  for (const type of ['keydown', 'keypress', 'keyup']) {
    root.addEventListener(type, onKey as EventListener);
  }
}

function isUsed({ key, target, defaultPrevented, ctrlKey, metaKey }: KeyboardEvent): boolean {
  const { localName } = target as Element;
  if (defaultPrevented) return true;
  if (FIELDS.includes(localName)) return !LEAVING_KEYS.includes(key) && !ctrlKey && !metaKey;
  return localName === 'button' && PRESSING_KEYS.includes(key);
}
