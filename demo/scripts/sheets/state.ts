// All that the page shows, as the settings in its address.
import { ATTRIBUTES } from 'virtual:element-facts';
import { SHEET } from '../../../src/hosts/embed/elements.js';
import { knownLanguage } from '../../../src/hosts/embed/languages.js';
import {
  APPEARANCE,
  type Query,
  addressOf,
  omit,
  pick,
  settingsIn,
} from '../../../src/hosts/embed/query.js';
import { NO_HINTS, linkForPupils } from './for-pupils.js';
import { LEVELS, SINGLE, type Slot } from './slots.js';

const MAX_HEADING_LENGTH = 200;
const RETRY_MS = 1000;

/** These are the same for every sheet on the page, and outlast a change of challenges. */
const SHARED = ['job', 'solutions', 'per-page', 'pupils', ...APPEARANCE];
/** A link may use these to choose challenges. Once the sheet is made, its code replaces them. */
const CHOOSING = ATTRIBUTES[SHEET].filter((name) => ![...SHARED, 'heading'].includes(name));

/** What the page's controls offer, beside the default. */
const CHOICES = {
  job: ['give', 'mark'],
  solutions: ['none'],
  'per-page': ['2', '1'],
  pupils: ['hints', NO_HINTS],
};
/** This page is the teacher's, and sets these itself. */
const FOR_PUPILS = ['for', 'controls', 'storage', 'share-url'];

class PageState {
  settings = readAddress();
  readonly #watchers: (() => void)[] = [];
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    // `pageshow` comes after the browser has put back what it remembers of the controls.
    for (const type of ['popstate', 'pageshow']) {
      addEventListener(type, () => this.#adopt(readAddress()));
    }
  }

  /** Calls back now, and whenever the settings may have changed. */
  watch(watcher: () => void): void {
    this.#watchers.push(watcher);
    watcher();
  }

  get slots(): Slot[] {
    const levels = LEVELS.filter(({ code }) => this.settings[code]);
    return levels.length ? levels : [SINGLE];
  }

  /** The slot whose sheet is on the screen. */
  get shown(): Slot {
    return this.slots.find(({ code }) => code === this.settings.show) ?? this.slots[0];
  }

  /** The language of the paper, if it has a translation. */
  get language(): string | undefined {
    return knownLanguage(this.settings.lang ?? '');
  }

  attributesOf(slot: Slot): Query {
    const { settings } = this;
    const heading = settings[slot.heading] ?? '';
    const sheet: Query =
      slot === SINGLE
        ? settings
        : { ...pick(settings, SHARED), code: settings[slot.code], heading };
    const link = settings.pupils && sheet.code && linkForPupils(sheet, settings.pupils);
    return link ? { ...sheet, 'share-url': link } : sheet;
  }

  /** Changes some settings in place. An empty one is dropped. */
  change(changes: Query): void {
    this.#write('replaceState', { ...this.settings, ...changes });
  }

  /** Goes to other sheets on the same paper. Back returns to these. */
  open(sheets: Query): void {
    this.#write('pushState', { ...pick(this.settings, [...SHARED, 'heading']), ...sheets });
  }

  /** Goes to the sheets and the paper of a link's query. Back returns to these. */
  follow(query: string): void {
    this.#write('pushState', { ...readAddress(query), job: this.settings.job });
  }

  /** Keeps the code of a sheet that has been made. Back returns from one that `isNew`. */
  keepCode(slot: Slot, code: string, isNew: boolean): void {
    const settings = { ...omit(this.settings, CHOOSING), [slot.code]: code };
    this.#write(isNew ? 'pushState' : 'replaceState', settings);
  }

  #write(method: 'pushState' | 'replaceState', settings: Query): void {
    const kept = Object.fromEntries(Object.entries(settings).filter(isMeant));
    clearTimeout(this.#retry);
    try {
      history[method](null, '', addressOf(location.pathname, kept));
    } catch {
      // Safari refuses many changes in a short time, as from typing a long heading.
      this.#retry = setTimeout(() => this.#write(method, this.settings), RETRY_MS);
    }
    this.#adopt(kept);
  }

  #adopt(settings: Query): void {
    this.settings = settings;
    for (const watcher of this.#watchers) watcher();
  }
}

/** `daily` means today when it is empty. */
function isMeant([name, value]: [string, string]): boolean {
  return !!value || name === 'daily';
}

/** A value that the page's controls cannot show is left out, so that they agree with the paper. */
function readAddress(query = location.search): Query {
  const asked = settingsIn(query);
  const settings = omit(asked, [...Object.keys(CHOICES), ...FOR_PUPILS]);
  for (const [name, choices] of Object.entries(CHOICES)) {
    const value = asked[name]?.trim().toLowerCase();
    if (choices.includes(value)) settings[name] = value;
  }
  for (const { heading } of [SINGLE, ...LEVELS]) {
    settings[heading] &&= settings[heading].slice(0, MAX_HEADING_LENGTH);
  }
  return settings;
}

export const state = new PageState();
