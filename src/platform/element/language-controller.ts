import type { ReactiveElement } from 'lit';
import type { Messages } from '../../locales/en.js';
import { type Translator, translator } from '../language/translator.js';
import { nearestLanguage, watchLanguage } from '../language/page-language.js';
import { PresenceController } from './presence-controller.js';

type Host = ReactiveElement & { messages: Partial<Messages> | null | undefined };

/** Keeps an element's translator, which is made anew only when its language or texts change. */
export class LanguageController {
  readonly #host: Host;
  #current: { tag: string; messages: Host['messages']; translator: Translator } | undefined;

  constructor(host: Host) {
    this.#host = host;
    const refresh = (): void => {
      this.#current = undefined;
      host.requestUpdate();
    };
    new PresenceController(host, {
      arrived(signal) {
        watchLanguage(host, refresh, signal);
        refresh();
      },
    });
  }

  get translator(): Translator {
    const { messages } = this.#host;
    const tag = nearestLanguage(this.#host);
    if (this.#current?.tag !== tag || this.#current.messages !== messages) {
      this.#current = { tag, messages, translator: translator(tag, messages) };
    }
    return this.#current.translator;
  }
}
