import type { ReactiveElement } from 'lit';
import { readChoice } from '../../generator/setting-values.js';
import { needsSchemeFromScript, schemeOf, watchScheme } from '../../platform/colour-scheme.js';
import { PresenceController } from './presence-controller.js';

const THEMES = ['auto', 'light', 'dark'] as const;
type Theme = (typeof THEMES)[number];

/** Gives the frame its theme's class. That is `auto` only where CSS can follow the page. */
export class ThemeController {
  #chosen: Theme = 'auto';
  #ofPage: Theme = 'auto';

  constructor(host: ReactiveElement) {
    const followPage = (): void => {
      const scheme = schemeOf(host);
      if (scheme !== this.#ofPage) host.requestUpdate();
      this.#ofPage = scheme;
    };
    new PresenceController(host, {
      arrived(signal) {
        if (!needsSchemeFromScript()) return;
        watchScheme(host, followPage, signal);
        followPage();
      },
    });
  }

  get className(): Theme {
    return this.#chosen === 'auto' ? this.#ofPage : this.#chosen;
  }

  /** Throws a `Problem` for a bad value. */
  choose(value: unknown): void {
    this.#chosen = readChoice('theme', value, THEMES) ?? 'auto';
  }
}
