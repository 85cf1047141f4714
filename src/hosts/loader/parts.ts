/**
 * Fetches the files of `dist/parts`. They are classic scripts, each of which registers one function.
 * Unlike modules, they need no CORS headers, and one that has failed can be asked for again.
 */
import { COMMON, LANGUAGES, NEEDS, VERSION } from 'virtual:loader-facts';
import { locales } from '../../platform/language/registry.js';

/** What the parts know of their loader. */
export interface Loader {
  /** Gives the part's exports. */
  load<Exports>(part: string): Promise<Exports>;
  /** The function of a part that has come. */
  programOf(part: string): Program | undefined;
  /** Gives nothing unless the language is worth waiting for. It never rejects. */
  loadLanguage(tag: string): Promise<unknown> | undefined;
}

type Program = (exports: object, require: (path: string) => object, loader: Loader) => void;

declare global {
  interface Window {
    pegSolitaireParts?: Record<string, Program>;
    /** Where the loader was put, for a site whose tools move its scripts. */
    pegSolitaireFolder?: string;
  }
}

/** After this, a game in English is better than none. It changes over if the language comes. */
const LANGUAGE_WAIT_MS = 3000;

const ownScript = document.currentScript as HTMLScriptElement | null;
export const folder = new URL(
  window.pegSolitaireFolder ?? (ownScript?.src || '.'),
  document.baseURI,
);

const requests = new Map<string, Promise<unknown>>();
const exportsByFile = new Map<string, object>();
const failed = new Set<string>();

const fileOf = (part: string): string => `${part}-${VERSION}.js`;

export const loader: Loader = {
  async load<Exports>(part: string) {
    await Promise.all([...COMMON, ...NEEDS[part], part].map(request));
    return run(fileOf(part)) as Exports;
  },
  programOf: (part) => window.pegSolitaireParts?.[fileOf(part)],
  loadLanguage(tag) {
    const [language] = tag.trim().toLowerCase().split(/[-_]/);
    if (!LANGUAGES.includes(language) || locales().has(language)) return undefined;
    return new Promise((resolve) => {
      request(language).then(resolve, resolve);
      setTimeout(resolve, LANGUAGE_WAIT_MS);
    });
  },
};

function request(part: string): Promise<unknown> {
  if (!requests.has(part)) {
    // A browser may have kept the bad answer, so another try has another address.
    const query = failed.has(part) ? `?${Date.now()}` : '';
    const arrival = addScript(new URL(`parts/${fileOf(part)}${query}`, folder).href).then(() => {
      // A server may answer for a missing file with its home page.
      if (!loader.programOf(part) && !locales().has(part)) throw new Error(`${part} did not come.`);
    });
    requests.set(part, arrival);
    arrival.catch(() => {
      requests.delete(part);
      failed.add(part);
    });
  }
  return requests.get(part)!;
}

function addScript(address: string): Promise<unknown> {
  const script = document.createElement('script');
  try {
    script.src = address;
  } catch {
    // Trusted Types refuse that, and allow this.
    return import(address);
  }
  script.nonce = ownScript?.nonce ?? '';
  document.head.append(script);
  return new Promise((onload, onerror) => Object.assign(script, { onload, onerror }));
}

function run(path: string): object {
  const file = path.replace('./', '');
  if (!exportsByFile.has(file)) {
    const program = window.pegSolitaireParts![file];
    const exports = {};
    exportsByFile.set(file, exports);
    program(exports, run, loader);
  }
  return exportsByFile.get(file)!;
}
