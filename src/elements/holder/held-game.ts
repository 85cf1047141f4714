import type { ReactiveController } from 'lit';
import { HINT_MODES } from '../../game/play-state.js';
import { readChoice, readFreeText } from '../../generator/setting-values.js';
import { browserStore } from '../../platform/storage.js';
import { type Store, memoryStore } from '../../progress/store.js';
import type { Holder } from '../game/holder.js';
import type { PegSolitaire } from '../game/peg-solitaire.js';
import type { HolderElement } from './holder-element.js';

const PARTS = 'board, hole, toolbar, status, button, panel, result';

/** Hands a holder's settings on to its game, and chooses where both keep what is played. */
export class HeldGame implements ReactiveController {
  heading = '';
  readonly #host: HolderElement;
  /** With `storage="none"`, progress lasts as long as the element. */
  #memory = memoryStore();
  #store = this.#memory;

  constructor(host: HolderElement) {
    this.#host = host;
    host.addController(this);
  }

  get store(): Store {
    return this.#store;
  }

  /** Throws a `Problem` for a bad setting. */
  configure(): void {
    const { heading, hints, storage, player } = this.#host;
    this.heading = readFreeText('heading', heading);
    player.hints = readChoice('hints', hints, HINT_MODES);
    const isKept = readChoice('storage', storage, ['game', 'none']) !== 'none';
    if (isKept) this.#keepWhatWasPlayed();
    this.#store = isKept ? browserStore : this.#memory;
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

  /** Storage may be allowed late, as after a consent banner. What it holds already stays. */
  #keepWhatWasPlayed(): void {
    for (const key of this.#memory.keys()) {
      if (browserStore.read(key) === null) browserStore.write(key, this.#memory.read(key)!);
    }
    this.#memory = memoryStore();
  }
}
