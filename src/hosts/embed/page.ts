// Shows the element that the address names, and tells the framing page what happens in it.
import { ATTRIBUTES, EVENTS } from 'virtual:element-facts';
import type { PegSolitaire } from '../../entries/index.js';
import { fetchLanguage } from '../../platform/language/fetch-language.js';
import { LOCALE_EVENT, locales } from '../../platform/language/registry.js';
import {
  DAILY,
  GAME,
  OWN_PAGES,
  SHEET,
  type Tag,
  type Widget,
  embeddedTag,
  hasTag,
  holdsGame,
} from './elements.js';
import { fullHeight } from './frame-height.js';
import { knownLanguage, linkOwnLanguage } from './languages.js';
import { FOR_PUPILS, isCutOffBeforeCode, sayCutOff } from './pupils-link.js';
import { type Query, pick } from './query.js';
import {
  followFramingPage,
  settingsOfPuzzle,
  shareOnSite,
  shareSeriesOnPlayPage,
} from './share.js';
import { settingNamed, typedQuery } from './typed-query.js';
import { applyUrlSettings, setLanguage } from './url-settings.js';

/** Any site may frame this page, and a message holds nothing but the game. */
function tellParent(type: string, detail: unknown): void {
  if (parent !== window) parent.postMessage({ source: 'peg-solitaire', type, detail }, '*');
}

function translatePage(tag: string): void {
  const language = knownLanguage(tag);
  const heading = language && locales().get(language)?.heading;
  if (!heading || typeof heading !== 'string') return;
  document.documentElement.lang = tag;
  document.title = heading;
  document.querySelector('h1')!.textContent = heading;
}

function show(element: HTMLElement, tag: Tag, { controls }: Query): void {
  for (const type of EVENTS) {
    element.addEventListener(type, ({ detail }) => tellParent(type, detail));
  }
  document.querySelector('.fallback')!.replaceWith(element);
  let told: number | undefined;
  new ResizeObserver(() => {
    const box = element.getBoundingClientRect();
    const em = parseFloat(getComputedStyle(element).fontSize);
    const height = tag === SHEET ? Math.ceil(box.height) : fullHeight(tag, controls, box.width, em);
    if (height !== told) tellParent('peg-resize', { height });
    told = height;
  }).observe(element);
}

function sharePuzzleInPlay(widget: PegSolitaire): void {
  const follow = (): void => {
    const { game, lang } = widget;
    if (game.puzzle) shareOnSite(widget, { ...settingsOfPuzzle(widget), ...(lang && { lang }) });
  };
  widget.addEventListener('peg-change', follow);
  // A resumed game fires no `peg-change`.
  widget.ready.then(follow);
}

/** The frame's own address is no page to send a friend to. */
function share(element: Widget, query: Query): void {
  if (hasTag(element, GAME)) sharePuzzleInPlay(element);
  else if (hasTag(element, DAILY)) shareSeriesOnPlayPage(element, query);
  // On the element's own page, a friend starts from their own progress.
  else if (holdsGame(element))
    shareOnSite(element, pick(query, ['lang']), OWN_PAGES[element.localName]);
}

/** `fit-frames.js` tells the language of the page around the frame. */
function followPageLanguage(element: HTMLElement): void {
  addEventListener('message', ({ source, data }) => {
    if (source !== parent || data?.source !== 'peg-solitaire' || data.type !== 'peg-language')
      return;
    if (element.lang || typeof data.detail !== 'string') return;
    setLanguage(element, data.detail);
    linkOwnLanguage(element, data.detail);
  });
}

function warnOfUnknownSettings(query: Query, tag: Tag): void {
  const known = ATTRIBUTES[tag].join(', ');
  for (const name of Object.keys(query)) {
    if (settingNamed(name) || name in FOR_PUPILS || name === 'peg-day') continue;
    console.warn(`embed.html has no setting “${name}”. <${tag}> takes ${known}.`);
  }
}

async function start(query: Query): Promise<void> {
  document.documentElement.dataset.theme = query.theme?.trim().toLowerCase() ?? '';
  const name = embeddedTag(query);
  const element = document.createElement(name);
  warnOfUnknownSettings(query, name);
  applyUrlSettings(element, query);
  // The element says in the console which of its siblings takes these.
  for (const attribute of Object.values(ATTRIBUTES).flat())
    if (attribute in query) element.setAttribute(attribute, query[attribute]);
  linkOwnLanguage(element, query.lang ?? '');
  if (!query.lang) followPageLanguage(element);
  addEventListener(LOCALE_EVENT, () => translatePage(element.lang));
  // If the element does not come, the loader says so in its place.
  const loaded = window.pegSolitaire?.load?.(name).catch(() => undefined);
  await Promise.all([fetchLanguage(element.lang), loaded]);
  if (holdsGame(element)) followFramingPage(element);
  show(element, name, query);
  await customElements.whenDefined(name);
  share(element, query);
}

if (isCutOffBeforeCode(location.search)) sayCutOff();
else start(typedQuery(location));
