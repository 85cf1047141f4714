// All that the page shows, as the settings in its address.
import { ATTRIBUTES } from 'virtual:element-facts';
import { addressOf } from '../../../src/hosts/embed/address.js';
import { knownLanguage } from '../../../src/hosts/embed/languages.js';
import { APPEARANCE, omit, pick, settingsIn } from '../settings.js';

const MAX_HEADING_LENGTH = 200;
const RETRY_MS = 1000;

/** These are the same for every sheet on the page, and outlast a change of challenges. */
const PAPER = ['solutions', 'per-page', ...APPEARANCE];
/** A link may use these to choose challenges. Once the sheet is made, its code replaces them. */
const CHOOSING = ATTRIBUTES['peg-solitaire-sheet'].filter(
  (name) => ![...PAPER, 'heading'].includes(name),
);

/** A slot is the place of one sheet: the names of its code and its heading in the address. */
const SINGLE = { code: 'code', heading: 'heading' };
export const LEVELS = ['Support', 'Core', 'Extension'].map((label) => {
  const code = label.toLowerCase();
  return { label, code, heading: `${code}-heading` };
});

/** Fires `change` whenever the settings may have changed. */
export class PageState extends EventTarget {
  settings = readAddress();
  #retry;

  constructor() {
    super();
    // `pageshow` comes after the browser has put back what it remembers of the controls.
    for (const type of ['popstate', 'pageshow']) {
      addEventListener(type, () => this.#adopt(readAddress()));
    }
  }

  get slots() {
    const levels = LEVELS.filter(({ code }) => this.settings[code]);
    return levels.length ? levels : [SINGLE];
  }

  /** The slot whose sheet is on the screen. */
  get shown() {
    return this.slots.find(({ code }) => code === this.settings.show) ?? this.slots[0];
  }

  /** The language of the paper, if it has a translation. */
  get language() {
    return knownLanguage(this.settings.lang?.trim().replaceAll('_', '-'));
  }

  attributesOf(slot) {
    const { settings } = this;
    if (slot === SINGLE) return settings;
    const heading = settings[slot.heading] ?? '';
    return { ...pick(settings, PAPER), code: settings[slot.code], heading };
  }

  /** Changes some settings in place. An empty one is dropped. */
  change(changes) {
    this.#write('replaceState', { ...this.settings, ...changes });
  }

  /** Goes to other sheets on the same paper. Back returns to these. */
  open(sheets) {
    this.#write('pushState', { ...sheets, ...pick(this.settings, [...PAPER, 'heading']) });
  }

  /** Goes to the sheets and the paper of a link's query. Back returns to these. */
  follow(query) {
    this.#write('pushState', readAddress(query));
  }

  /** Keeps the code of a sheet that has been made. Back returns from one that `isNew`. */
  keepCode(slot, code, isNew) {
    const settings = { ...omit(this.settings, CHOOSING), [slot.code]: code };
    this.#write(isNew ? 'pushState' : 'replaceState', settings);
  }

  #write(method, settings) {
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

  #adopt(settings) {
    this.settings = settings;
    this.dispatchEvent(new Event('change'));
  }
}

/** `daily` means today when it is empty. */
function isMeant([name, value]) {
  return value || name === 'daily';
}

/** A value that the page's controls cannot show is left out, so that they agree with the paper. */
function readAddress(query = location.search) {
  const settings = settingsIn(query);
  for (const [name, choices] of [
    ['solutions', ['none']],
    ['per-page', ['2', '1']],
  ]) {
    const value = settings[name]?.trim().toLowerCase();
    if (choices.includes(value)) settings[name] = value;
    else delete settings[name];
  }
  for (const { heading } of [SINGLE, ...LEVELS]) {
    settings[heading] &&= settings[heading].slice(0, MAX_HEADING_LENGTH);
  }
  return settings;
}
