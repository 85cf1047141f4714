import type { ReactiveController, ReactiveElement } from 'lit';

/** In `em` of the frame, so that a larger font counts as less space. */
export interface Space {
  readonly width: number;
  readonly height: number;
}

/** What is assumed until the frame has been measured. */
const USUAL_SPACE = { width: 24, height: 36 };

/** Chooses the layout by the frame's size. The oldest browsers have no container queries. */
export class LayoutController implements ReactiveController {
  classes: string;
  readonly #host: ReactiveElement;
  readonly #observer = new ResizeObserver(() => this.#measure());
  readonly #layoutFor: (space: Space) => string;
  #frame: HTMLElement | undefined;

  constructor(host: ReactiveElement, layoutFor: (space: Space) => string) {
    this.classes = layoutFor(USUAL_SPACE);
    this.#layoutFor = layoutFor;
    this.#host = host;
    host.addController(this);
  }

  hostUpdated(): void {
    if (this.#frame || !this.#host.isConnected) return;
    this.#frame = this.#host.renderRoot.querySelector<HTMLElement>('.frame')!;
    this.#observer.observe(this.#frame, { box: 'border-box' });
    // At once, so that nothing moves after `ready`.
    this.#measure();
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
    this.#frame = undefined;
  }

  #measure(): void {
    const frame = this.#frame!;
    if (!frame.offsetWidth) return;
    const em = parseFloat(getComputedStyle(frame).fontSize);
    const { offsetWidth: width, offsetHeight: height } = frame;
    const classes = this.#layoutFor({ width: width / em, height: height / em });
    // A square board leaves the rest to the words.
    frame.style.setProperty('--height', `${height}px`);
    frame.style.setProperty('--width', `${width}px`);
    if (classes !== this.classes) this.#host.requestUpdate();
    this.classes = classes;
  }
}
