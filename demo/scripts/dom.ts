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

export function isField(target: unknown): target is Field {
  return [HTMLInputElement, HTMLSelectElement, HTMLTextAreaElement].some(
    (type) => target instanceof type,
  );
}

export function fieldOf<Found extends HTMLElement = Field>(form: HTMLElement, name: string): Found {
  return find<Found>(`[name="${name}"]`, form);
}

/** The value of a group of radio buttons. */
export function chosenIn(form: HTMLElement, name: string): string {
  return find<HTMLInputElement>(`[name="${name}"]:checked`, form).value;
}

export function choose(form: HTMLElement, name: string, value: string): void {
  find<HTMLInputElement>(`[name="${name}"][value="${value}"]`, form).checked = true;
}

/** Calls back with the field of a form in which something has been entered. */
export function onField(
  form: HTMLElement,
  type: 'input' | 'change',
  entered: (field: Field) => void,
): void {
  form.addEventListener(type, ({ target }) => {
    if (isField(target)) entered(target);
  });
}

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
