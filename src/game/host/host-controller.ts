import type { ReactiveController } from 'lit';
import { HINT_MODES } from '../model/play-state.js';
import { readChoice, readFreeText } from '../../core/setting-values.js';
import { readAddress } from '../../platform/browser/share.js';
import { browserStore } from '../../platform/storage/browser-store.js';
import { type Store, memoryStore } from '../../platform/storage/store.js';
import { KEY_PREFIX } from '../../platform/storage/versioned-store.js';
import type { Holder } from './game-host.js';
import type { PegSolitaire } from '../element/peg-solitaire.js';
import type { HolderElement } from './host-element.js';

const PARTS = 'board, hole, below, toolbar, status, button, panel, result';

/** Hands a holder's settings on to its game, and chooses where both keep what is played. */
export class HeldGame implements ReactiveController {
  heading = '';
  readonly #host: HolderElement;
  #store: Store | undefined;
  /** What the browser's storage held when it was last given up. */
  #copied = new Map<string, string>();

  constructor(host: HolderElement) {
    this.#host = host;
    host.addController(this);
  }

  get store(): Store {
    return this.#store!;
  }

  /** Throws a `Problem` for a bad setting. */
  configure(): void {
    const { heading, hints, storage, shareUrl, player } = this.#host;
    readAddress('share-url', shareUrl);
    this.heading = readFreeText('heading', heading);
    player.hints = readChoice('hints', hints, HINT_MODES);
    const isKept = readChoice('storage', storage, ['game', 'none']) !== 'none';
    if (isKept && this.#store !== browserStore) this.#startKeeping();
    if (!isKept && (!this.#store || this.#store === browserStore)) this.#stopKeeping();
  }

  /** Puts a puzzle on the board, unless it is there already. */
  show(holder: Holder, settings: Partial<PegSolitaire>): void {
    const { player } = this.#host;
    if (player.holder?.holding === holder.holding) return;
    Object.assign(player, settings, { holder, controls: 'play', storage: 'game' });
    player.setAttribute('exportparts', PARTS);
  }

  hostUpdate(): void {
    const { theme, look, labels, messages, player } = this.#host;
    Object.assign(player, { theme, look, labels, messages });
    // Its result card shows what the holder knows.
    player.requestUpdate();
  }

  /** Storage may be allowed late, as after a consent banner. What was stored meanwhile stays. */
  #startKeeping(): void {
    for (const key of this.#store?.keys() ?? []) {
      const text = this.#store!.read(key)!;
      const known = this.#copied.get(key) ?? null;
      if (text !== known && browserStore.read(key) === known) browserStore.write(key, text);
    }
    this.#store = browserStore;
  }

  /** Progress then lasts as long as the element, and goes on from where it stood. */
  #stopKeeping(): void {
    const keys = this.#store?.keys().filter((key) => key.startsWith(KEY_PREFIX)) ?? [];
    this.#copied = new Map(keys.map((key) => [key, browserStore.read(key)!]));
    this.#store = memoryStore();
    for (const [key, text] of this.#copied) this.#store.write(key, text);
  }
}
