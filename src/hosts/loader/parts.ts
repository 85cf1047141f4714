/**
 * Fetches the files of `dist/parts`. They are classic scripts, each of which registers one function.
 * Unlike modules, they need no CORS headers, and one that has failed can be asked for again.
 */
import { LINKER } from 'virtual:loader-facts';
import type { Programs, Require } from './link.js';
import type { linker } from './linker.js';

declare global {
  interface Window {
    pegSolitaireParts?: Programs;
    /** Where the loader was put, for a site whose tools move its scripts. */
    pegSolitaireFolder?: string;
  }
}

const PATIENCE_MS = 15_000;

// A script with `type="module"` is not told which it is.
const ownScript = (document.currentScript ??
  document.querySelector('script[src*=peg-solitaire-loader]')) as HTMLScriptElement | null;
const folder = new URL(window.pegSolitaireFolder ?? (ownScript?.src || '.'), document.baseURI);

const programs = (window.pegSolitaireParts ??= {});
/** A request that has failed is `undefined`. */
const requests = new Map<string, Promise<void> | undefined>();
let require: Require | undefined;

const partOf = (file: string): string => file.split('-')[0];

/** Runs the first file's part, once all the files have come. */
export async function runPart(files: string[]): Promise<void> {
  await Promise.all([LINKER, ...files].map(fetchPart));
  if (!require) {
    const exports = {} as { linker: typeof linker };
    programs.linker(exports, require!);
    require = exports.linker(programs, fetchPart);
  }
  require(`./${partOf(files[0])}.js`);
}

async function fetchPart(file: string): Promise<void> {
  if (programs[partOf(file)]) return;
  // A browser may have kept a bad answer, so another try has another address.
  const address = new URL(`parts/${file}.js${requests.has(file) ? `?${Date.now()}` : ''}`, folder);
  requests.set(file, requests.get(file) ?? addScript(address.href));
  await requests.get(file);
  // Nothing else shows that it has come: a server may answer for a missing file with its home page.
  if (programs[partOf(file)]) return;
  requests.set(file, undefined);
  throw new Error(`${file}.js did not come from ${new URL('parts', folder)}.`);
}

/** Resolves when there is nothing more to wait for, whatever has come. */
function addScript(address: string): Promise<void> {
  return new Promise((done) => {
    const end = (): void => done();
    const script = document.createElement('script');
    setTimeout(end, PATIENCE_MS);
    try {
      script.src = address;
    } catch {
      // Trusted Types refuse that, and allow this.
      import(address).then(end, end);
      return;
    }
    script.nonce = ownScript?.nonce ?? '';
    script.crossOrigin = ownScript?.crossOrigin ?? (ownScript?.type === 'module' ? '' : null);
    script.onload = script.onerror = end;
    document.head.append(script);
  });
}
