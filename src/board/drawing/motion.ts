/** A jump's animations. Their nodes and they themselves are kept, as making either delays the paint. */
import { type ElementPart, nothing } from 'lit';
import { Directive, directive } from 'lit/directive.js';
import type { Point } from '../geometry.js';

const ARC_HEIGHT = 34;

export interface Effect {
  /** Effects of one name are the same. */
  name: string;
  play(element: Element): Animation;
}

export const FADE: Effect = {
  name: 'fade',
  play: (element) => element.animate({ opacity: [1, 0] }, { duration: 220, easing: 'ease-in' }),
};

/** For a peg that is drawn where it lands. */
export function arc(from: Point, to: Point): Effect {
  const x = from.x - to.x;
  const y = from.y - to.y;
  const transform = [
    `translate(${x}px,${y}px) scale(1)`,
    `translate(${x / 2}px,${y / 2 - ARC_HEIGHT}px) scale(1.25)`,
    'translate(0,0) scale(1)',
  ];
  return { name: transform[0], play: (element) => element.animate({ transform }, 200) };
}

let wantsStillness: MediaQueryList | undefined;

class PlayOnce extends Directive {
  readonly #made = new Map<string, Animation>();
  #cause: object | undefined;
  #playing: Animation | undefined;

  render: (cause: object | undefined, effect: Effect | undefined) => unknown = () => nothing;

  override update({ element }: ElementPart, [cause, effect]: Parameters<this['render']>): unknown {
    if (cause === this.#cause) return nothing;
    this.#cause = cause;
    if (this.#playing?.playState === 'running') this.#playing.finish();
    wantsStillness ??= matchMedia('(prefers-reduced-motion: reduce)');
    if (effect && !wantsStillness.matches) this.#play(effect, element);
    return nothing;
  }

  #play(effect: Effect, element: Element): void {
    const made = this.#made.get(effect.name);
    made?.play();
    this.#playing = made ?? effect.play(element);
    this.#made.set(effect.name, this.#playing);
  }
}

/** Plays the effect on an element each time that the cause is another. */
export const playOnce = directive(PlayOnce);
