/** Sends an element's events in order. A listener may cause more, and those wait their turn. */
export class EventQueue {
  readonly #element: Element;
  readonly #waiting: CustomEvent[] = [];
  #isFlushing = false;

  constructor(element: Element) {
    this.#element = element;
  }

  add(type: string, detail: object): void {
    this.#waiting.push(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  flush(): void {
    if (this.#isFlushing) return;
    this.#isFlushing = true;
    while (this.#waiting.length) this.#element.dispatchEvent(this.#waiting.shift()!);
    this.#isFlushing = false;
  }

  send(type: string, detail: object): void {
    this.add(type, detail);
    this.flush();
  }
}
