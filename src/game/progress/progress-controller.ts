import { withPegErrors } from '../../engine/peg-error.js';
import { PresenceController } from '../../platform/element/presence-controller.js';
import type { WidgetElement } from '../../platform/element/widget-element.js';
import { onPage } from '../../platform/on-page.js';
import { watchStorage } from '../../platform/storage/browser-store.js';
import type { ElementStore } from '../../platform/storage/element-store.js';
import {
  type CheckedProgress,
  type ProgressData,
  checkProgress,
  mergeInto,
  progressIn,
} from '../../platform/storage/progress-data.js';
import { parts } from '../parts.js';

/** An element that has progress. */
export interface ProgressOwner {
  /** Where it plays into, under the settings that it has by now. */
  store(): ElementStore;
  /** Another widget or tab has stored something, under these keys or else under any. */
  storedElsewhere(keys?: string[]): void;
  /** Progress from somewhere else has been merged in. */
  merged(): void;
}

const ownersOnPage = (): Set<ProgressOwner> => onPage('progress', () => new Set());

/** Gives an element `progress`, `mergeProgress` and `peg-progress`. */
export class ProgressController {
  readonly #element: WidgetElement;
  readonly #owner: ProgressOwner;
  #isEventDue = false;

  constructor(element: WidgetElement, owner: ProgressOwner) {
    this.#element = element;
    this.#owner = owner;
    new PresenceController(element, {
      arrived(signal) {
        watchStorage((keys) => owner.storedElsewhere(keys), signal);
        ownersOnPage().add(owner);
        signal.addEventListener('abort', () => ownersOnPage().delete(owner));
      },
    });
  }

  get data(): ProgressData {
    return progressIn(this.#owner.store(), parts.formats.now!);
  }

  /** Whether what is merged in would outlast the page. */
  get canKeep(): boolean {
    return this.#owner.store().isKept;
  }

  /** Throws a `Problem` for bad or newer data. */
  check(data: unknown): CheckedProgress {
    return checkProgress(data, parts.formats.now!);
  }

  /**
   * Merges into every element on the page, but into lasting storage only if this element stores.
   * False if storage had no room for all of it.
   */
  merge(progress: CheckedProgress): boolean {
    const owners = this.#owners.filter((owner) => this.canKeep || !owner.store().isKept);
    // Elements that store share one storage.
    const own = this.#owner.store();
    const stores = new Set([own, ...owners.map((one) => one.store()).filter((one) => !one.isKept)]);
    const outcomes = [...stores].map((store) =>
      mergeInto(store.quiet, progress, parts.formats.now!),
    );
    for (const owner of owners) owner.merged();
    return outcomes.every(Boolean);
  }

  /** The public method: it settles once every change is on this element's screen. */
  async mergeData(data: unknown): Promise<void> {
    withPegErrors(() => this.merge(this.check(data)));
    if (this.#element.isConnected) await this.#element.ready;
  }

  /** One act of the player's may store several things, and fires one event. */
  noteChange(): void {
    if (this.#isEventDue) return;
    this.#isEventDue = true;
    queueMicrotask(() => {
      this.#isEventDue = false;
      this.#element.events.send('peg-progress', {});
    });
  }

  get #owners(): ProgressOwner[] {
    return [...new Set([this.#owner, ...ownersOnPage()])];
  }
}
