import type { ReactiveController, ReactiveElement } from 'lit';

export interface Presence {
  /** The element is on a page. The signal aborts when it is taken off, even to be moved. */
  arrived?(signal: AbortSignal): void;
  /** The element has left the page and has not been put back. */
  left?(): void;
}

/** Tells an element's leaving the page from a move within it, which interrupts nothing. */
export class PresenceController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #presence: Presence;
  #onPage: AbortController | undefined;

  constructor(host: ReactiveElement, presence: Presence) {
    this.#host = host;
    this.#presence = presence;
    host.addController(this);
  }

  hostConnected(): void {
    this.#onPage = new AbortController();
    this.#presence.arrived?.(this.#onPage.signal);
  }

  hostDisconnected(): void {
    this.#onPage?.abort();
    queueMicrotask(() => {
      if (!this.#host.isConnected) this.#presence.left?.();
    });
  }
}
