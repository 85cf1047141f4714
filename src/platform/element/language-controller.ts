import type { ReactiveElement } from 'lit';
import type { Messages } from '../../locales/en.js';
import { fetchLanguage } from '../language/fetch-language.js';
import { nearestLanguage, watchLanguage } from '../language/page-language.js';
import { type Translator, translator } from '../language/translator.js';
import { PresenceController } from './presence-controller.js';

type Host = ReactiveElement & { looks: { messages: Partial<Messages> | null | undefined } };

/** Keeps an element's translator, which is made anew only when its language or texts change. */
export class LanguageController {
  readonly #host: Host;
  /** The page's language, the wait for its texts, and the language that is shown meanwhile. */
  #wanted: string | undefined;
  #arriving: Promise<void> | undefined;
  #shown: string | undefined;
  #current: { tag: string; messages: unknown; translator: Translator } | undefined;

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
    const { messages } = this.#host.looks;
    this.#followPage();
    const tag = this.#shown ?? '';
    if (this.#current?.tag !== tag || this.#current.messages !== messages) {
      this.#current = { tag, messages, translator: translator(tag, messages) };
    }
    return this.#current.translator;
  }

  /** Settles once the page's language can be shown. Absent if it can be already. */
  get arriving(): Promise<void> | undefined {
    this.#followPage();
    return this.#arriving;
  }

  /** Whether all that could be shown so far is English in place of the page's language. */
  get isBlank(): boolean {
    return this.#shown === undefined;
  }

  #followPage(): void {
    const tag = nearestLanguage(this.#host);
    if (tag !== this.#wanted) {
      this.#wanted = tag;
      this.#arriving = fetchLanguage(tag)?.then(() => {
        if (tag === this.#wanted) this.#arriving = undefined;
        this.#host.requestUpdate();
      });
    }
    if (!this.#arriving) this.#shown = tag;
  }
}
