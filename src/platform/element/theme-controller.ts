import type { ReactiveElement } from 'lit';
import { readChoice } from '../../core/setting-values.js';
import { needsSchemeFromScript, schemeOf, watchScheme } from '../browser/colour-scheme.js';
import { PresenceController } from './presence-controller.js';

const THEMES = ['auto', 'light', 'dark'] as const;
type Theme = (typeof THEMES)[number];
const LOOKS = ['wood', 'flat'] as const;
const LABEL_MODES = ['auto', 'on', 'off'] as const;

/** Gives the frame the classes for its theme, look and labels, and the colour of the page's text. */
export class ThemeController {
  #chosen: Theme = 'auto';
  /** It stays `auto` where CSS can follow the page. */
  #ofPage: Theme = 'auto';
  #others = '';
  #pageText = '';

  constructor(host: ReactiveElement) {
    const followPage = (): void => {
      const { color } = getComputedStyle(host);
      const scheme = needsSchemeFromScript() ? schemeOf(host) : 'auto';
      if (scheme !== this.#ofPage || color !== this.#pageText) host.requestUpdate();
      this.#ofPage = scheme;
      this.#pageText = color;
    };
    new PresenceController(host, {
      arrived(signal) {
        watchScheme(host, followPage, signal);
        followPage();
      },
    });
  }

  get classes(): string {
    return `${this.#chosen === 'auto' ? this.#ofPage : this.#chosen} ${this.#others}`;
  }

  /** The page's text colour tells what shows through a surface, unless a theme is chosen. */
  get style(): string {
    return this.#chosen === 'auto' ? `--page-text:${this.#pageText}` : '';
  }

  /** Throws a `Problem` for a bad value. */
  choose({ theme, look, labels }: Record<'theme' | 'look' | 'labels', unknown>): void {
    this.#chosen = readChoice('theme', theme, THEMES) ?? 'auto';
    const labelMode = readChoice('labels', labels, LABEL_MODES) ?? 'auto';
    this.#others = `${readChoice('look', look, LOOKS) ?? 'wood'} labels-${labelMode}`;
  }
}
