import { tidy } from '../../core/typed-text.js';
import { watchReturn } from '../../platform/browser/page.js';
import { PresenceController } from '../../platform/element/presence-controller.js';
import type { WidgetElement } from '../../platform/element/widget-element.js';
import { onPage } from '../../platform/on-page.js';
import { browserStore, watchStorage } from '../../platform/storage/browser-store.js';
import { ElementStore } from '../../platform/storage/element-store.js';
import {
  type CheckedProgress,
  type ProgressData,
  checkProgress,
  mergeInto,
  progressIn,
} from '../../platform/storage/progress-data.js';
import { parts } from '../parts.js';

/** An element that has progress. */
export interface ProgressOwner extends WidgetElement {
  readonly storage: unknown;
}

/** What is stored has changed, under these keys or else under any. A merge came from outside. */
export type StorageListener = (keys: string[] | undefined, isMerge: boolean) => void;

const controllersOnPage = (): Set<ProgressController> => onPage('progress', () => new Set());

/** Gives an element its store, and `progress`, `mergeProgress` and `peg-progress`. */
export class ProgressController {
  readonly changed: StorageListener;
  readonly #element: ProgressOwner;
  readonly #store = new ElementStore(browserStore, () => this.#noteChange());
  #isEventDue = false;

  constructor(element: ProgressOwner, changed: StorageListener) {
    this.#element = element;
    this.changed = changed;
    new PresenceController(element, {
      arrived: (signal) => {
        watchStorage((keys) => changed(keys, false), signal);
        watchReturn(() => changed(undefined, false), signal);
        controllersOnPage().add(this);
        signal.addEventListener('abort', () => controllersOnPage().delete(this));
      },
    });
  }

  /** Progress can be asked for before any setting has been read. */
  get store(): ElementStore {
    this.followStorage();
    return this.#store;
  }

  /** Saves to localStorage if the element's `storage` allows that. A bad value saves nothing. */
  followStorage(): void {
    const storage = tidy(`${this.#element.storage ?? ''}`).toLowerCase();
    this.#store.keep(['', 'records', 'game'].includes(storage));
  }

  get data(): ProgressData {
    return progressIn(this.store, parts.formats.now!);
  }

  /** Throws a `Problem` for bad or newer data. */
  check(data: unknown): CheckedProgress {
    return checkProgress(data, parts.formats.now!);
  }

  /**
   * Merges into every element on the page, but into localStorage only if this element saves there.
   * False if storage had no room for all of it.
   */
  merge(progress: CheckedProgress): boolean {
    const reached = [...new Set([this, ...controllersOnPage()])].filter(
      ({ store }) => this.store.isKept || !store.isKept,
    );
    // Elements that store share one storage.
    const outcomes = reached
      .filter((one) => one === this || !one.store.isKept)
      .map(({ store }) => mergeInto(store.quiet, progress, parts.formats.now!));
    for (const one of reached) one.changed(undefined, true);
    return outcomes.every(Boolean);
  }

  /** The public method: it settles once every change is on this element's screen. */
  async mergeData(data: unknown): Promise<void> {
    try {
      this.merge(this.check(data));
    } catch (error) {
      throw (await import('../../engine/peg-error.js')).asPegError(error);
    }
    if (this.#element.isConnected) await this.#element.ready;
  }

  /** One act may store several things, and fires one event. */
  #noteChange(): void {
    if (this.#isEventDue) return;
    this.#isEventDue = true;
    queueMicrotask(() => {
      this.#isEventDue = false;
      this.#element.events.send('peg-progress', {});
    });
  }
}
