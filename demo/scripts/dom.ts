/** An element that the page's markup is known to hold. */
export function find<Found extends Element = HTMLElement>(
  selector: string,
  root: ParentNode = document,
): Found {
  const found = root.querySelector<Found>(selector);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return found;
}

export function findAll<Found extends Element = HTMLElement>(
  selector: string,
  root: ParentNode = document,
): Found[] {
  return [...root.querySelectorAll<Found>(selector)];
}

export type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** Children that are strings stay text. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** Writes in a live region only what is new, as a screen reader would say it again at every key. */
export function announce(region: HTMLElement, text: string): void {
  if (region.textContent !== text) region.textContent = text;
}

/** Says what is wrong with a field, in the element `#id-fault`. No message clears it. */
export function showFault(field: Field, message = ''): void {
  find(`#${field.id}-fault`).textContent = message;
  field.setAttribute('aria-invalid', `${!!message}`);
}
