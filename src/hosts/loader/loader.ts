/** Finds the page's elements, keeps their places, and loads each kind when it is first needed. */
/* eslint-disable no-restricted-properties -- It looks into the page's shadow roots, never ours. */
import { ELEMENTS, LANGUAGES } from 'virtual:loader-facts';
import { nearestLanguage } from '../../platform/language/page-language.js';
import { languageFiles, locales } from '../../platform/language/registry.js';
import { parseTag } from '../../platform/language/tags.js';
import { runPart } from './parts.js';
import { Placeholder } from './placeholder.js';
import { NOT_LOADED } from './texts.js';

const waiting = new Map<Element, Placeholder>();
const nearScreen = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) if (isIntersecting) wake(target);
  },
  { rootMargin: '100%' },
);
const changes = new MutationObserver((records) => {
  const added = new Set<Node | null>(records.flatMap(({ addedNodes }) => [...addedNodes]));
  for (const node of added)
    if (node?.nodeType === 1 && !added.has(node.parentNode)) search(node as Element);
});

const kindOf = ({ localName }: Element): string => localName.split('-')[2] ?? 'game';
const languageOf = (element: Element): string => parseTag(nearestLanguage(element)).language;
const wakeAll = (): void => [...waiting.keys()].forEach(wake);
/** The element that takes a move link may stand anywhere on the page. */
const hasMoveLink = (): boolean => location.hash.includes('peg-progress=');

export function startLoader(): void {
  for (const language in LANGUAGES)
    languageFiles().set(language, () => runPart([LANGUAGES[language]]));
  addEventListener('beforeprint', wakeAll);
  addEventListener('hashchange', () => hasMoveLink() && wakeAll());
  // Nothing tells of a new shadow root, and by then the page's scripts have made theirs.
  addEventListener('load', () => watch(document));
  watch(document);
}

/** Defines an element. */
export async function load(tag: string): Promise<void> {
  if (customElements.get(tag)) return;
  if (!ELEMENTS[tag]) throw new Error(`<${tag}> is none of ${Object.keys(ELEMENTS)}.`);
  await runPart(ELEMENTS[tag]);
}

function watch(root: Document | ShadowRoot): void {
  changes.observe(root, { childList: true, subtree: true });
  root.querySelectorAll('*').forEach(notice);
}

function search(element: Element): void {
  [element, ...element.querySelectorAll('*')].forEach(notice);
}

function notice(element: Element): void {
  const tag = element.localName;
  if (ELEMENTS[tag]) {
    nearScreen.observe(element);
    if (!element.shadowRoot && !customElements.get(tag)) keepPlace(element);
    // A browser does not hold its print preview back, so a sheet has to be there before.
    if (kindOf(element) === 'sheet' || hasMoveLink()) wake(element);
  } else if (element.shadowRoot) watch(element.shadowRoot);
  else if (element.matches(':not(:defined,[is])'))
    customElements.whenDefined(tag).then(() => element.shadowRoot && watch(element.shadowRoot));
}

function keepPlace(element: Element & { ready?: Promise<void> }): void {
  const placeholder = new Placeholder(element, kindOf(element));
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
  load(element.localName).catch((error) => explain(element, error));
  // This is a head start. The element waits for its language itself, and says if that fails.
  const language = languageOf(element);
  if (LANGUAGES[language] && !locales().has(language))
    runPart([LANGUAGES[language]]).catch(() => undefined);
}

function explain(element: Element, error: unknown): void {
  console.warn(error);
  const [trouble, label] = NOT_LOADED[languageOf(element)] ?? NOT_LOADED.en;
  const button = document.createElement('button');
  button.textContent = label;
  button.onclick = () => wake(element);
  waiting.get(element)?.show(trouble, button);
}
