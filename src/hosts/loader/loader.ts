/** Finds the page's elements, keeps their places, and loads each kind when it is first needed. */
import { nearestLanguage } from '../../platform/language/page-language.js';
import { folder, loader } from './parts.js';
import { type Kind, Placeholder } from './placeholder.js';
import { FROM_DISK, NOT_LOADED } from './texts.js';

const TAGS = ['', '-daily', '-course', '-sheet', '-teaser'].map((end) => `peg-solitaire${end}`);
const kindOf = (tag: string): Kind => (tag.split('-')[2] ?? 'game') as Kind;

const seen = new WeakSet<Element>();
const waiting = new Map<Element, Placeholder>();
const nearScreen = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) if (isIntersecting) wake(target);
  },
  { rootMargin: '100%' },
);

export function startLoader(): void {
  new MutationObserver(findElements).observe(document, { childList: true, subtree: true });
  addEventListener('beforeprint', () => [...waiting.keys()].forEach(wake));
  addEventListener('hashchange', wakeForMoveLink);
  findElements();
}

/** Defines an element, once the languages of those that wait for it have come too. */
export async function load(tag: string): Promise<void> {
  if (customElements.get(tag)) return;
  if (!TAGS.includes(tag)) throw new Error(`<${tag}> is none of ${TAGS}.`);
  if (folder.protocol === 'file:') throw new Error(FROM_DISK);
  const languages = [...waiting.keys()]
    .filter(({ localName }) => localName === tag)
    .map((element) => loader.loadLanguage(nearestLanguage(element)));
  const part = await loader.load<{ start(): void }>(kindOf(tag));
  await Promise.all(languages);
  part.start();
}

function findElements(): void {
  for (const tag of TAGS) {
    for (const element of document.getElementsByTagName(tag)) {
      if (seen.has(element)) continue;
      seen.add(element);
      nearScreen.observe(element);
      if (!customElements.get(tag)) keepPlace(element);
      if (hasMoveLink()) wake(element);
    }
  }
}

const hasMoveLink = (): boolean => location.hash.includes('peg-progress=');

/** The element that takes a move link may stand anywhere on the page. */
function wakeForMoveLink(): void {
  if (hasMoveLink()) [...waiting.keys()].forEach(wake);
}

function keepPlace(element: Element & { ready?: Promise<void> }): void {
  const placeholder = new Placeholder(element, kindOf(element.localName));
  waiting.set(element, placeholder);
  // A single file may also be the one that defines it.
  const defined = customElements.whenDefined(element.localName).then(() => {
    waiting.delete(element);
    delete element.ready;
    placeholder.remove(element.ready);
  });
  Object.defineProperty(element, 'ready', {
    configurable: true,
    get() {
      wake(element);
      return defined.then(() => element.ready);
    },
  });
}

function wake(element: Element): void {
  nearScreen.unobserve(element);
  waiting.get(element)?.show();
  // For an element that a single file has defined, this is all there is to fetch.
  if (folder.protocol !== 'file:') loader.loadLanguage(nearestLanguage(element));
  load(element.localName).catch(() => explain(element));
}

function explain(element: Element): void {
  if (folder.protocol === 'file:') return waiting.get(element)?.show(FROM_DISK);
  const language = nearestLanguage(element).slice(0, 2).toLowerCase();
  const [trouble, label] = NOT_LOADED[language] ?? NOT_LOADED.en;
  const button = document.createElement('button');
  button.textContent = label;
  button.onclick = () => wake(element);
  waiting.get(element)?.show(trouble, button);
}
