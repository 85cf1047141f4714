import type { PropertyDeclarations } from 'lit';
import { WidgetElement } from '../../platform/element/widget-element.js';
import type { ProgressData } from '../../platform/storage/progress-data.js';
import type { PegSolitaire } from '../peg-solitaire.js';
import type { OwnerController } from './owner-controller.js';

/** An element that leads from one puzzle to the next, and plays each in one `<peg-solitaire>`. */
export abstract class OwnerElement extends WidgetElement {
  static override properties: PropertyDeclarations = {
    heading: {},
    hints: {},
    storage: {},
    shareUrl: { attribute: 'share-url' },
  };

  /** The title. */
  declare heading: string | null | undefined;
  /** `ask` (default); `live` judges every jump; `off`. */
  declare hints: string | null | undefined;
  /** `game` (default) keeps results and the game; `none`. */
  declare storage: string | null | undefined;
  /** Where links lead. `none` removes Share. */
  declare shareUrl: string | null | undefined;

  /** @internal */
  protected abstract override readonly controller: OwnerController;

  readonly #player = document.createElement('peg-solitaire');

  /** The `<peg-solitaire>` in play. */
  get player(): PegSolitaire {
    return this.#player;
  }

  /** All that is stored, as plain JSON. */
  get progress(): ProgressData {
    return this.controller.progress.data;
  }

  /** Merges such data in, or rejects with a `PegError`. */
  mergeProgress(data: unknown): Promise<void> {
    return this.controller.progress.mergeData(data);
  }

  /** Focuses the board. */
  override focus(options?: FocusOptions): void {
    if (this.#player.isConnected) this.#player.focus(options);
    else super.focus(options);
  }

  /** @internal */
  protected override async whenReady(): Promise<void> {
    do {
      await super.whenReady();
      if (this.#player.isConnected) await this.#player.ready;
    } while (this.isUpdatePending);
  }
}
