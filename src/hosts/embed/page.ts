// Shows the element that the address names, and tells the framing page what happens in it.
import { ATTRIBUTES, COLOURS, EVENTS } from 'virtual:element-facts';
import type { PegSolitaire } from '../../entries/index.js';
import { COURSE, DAILY, GAME, type Widget, hasTag, tagOf } from './elements.js';
import { knownLanguage, loadLanguage } from './languages.js';
import type { Query } from './query.js';
import { shareLearnPage, shareOnPlayPage, shareSeriesOnPlayPage } from './share.js';
import { typedQuery } from './typed-query.js';
import { applyUrlSettings } from './url-settings.js';

/** After this, a game in English is better than none. It changes over if the language comes. */
const LANGUAGE_WAIT_MS = 3000;

/** Any site may frame this page, and a message holds nothing but the game. */
function tellParent(type: string, detail: unknown): void {
  if (parent !== window) parent.postMessage({ source: 'peg-solitaire', type, detail }, '*');
}

async function translatePage(tag: string): Promise<void> {
  const language = knownLanguage(tag);
  const heading = language && (await loadLanguage(language))?.heading;
  if (!heading || typeof heading !== 'string') return;
  document.documentElement.lang = tag;
  document.title = heading;
  document.querySelector('h1')!.textContent = heading;
}

function show(element: HTMLElement): void {
  for (const type of EVENTS) {
    element.addEventListener(type, ({ detail }) => tellParent(type, detail));
  }
  document.querySelector('.fallback')!.replaceWith(element);
  new ResizeObserver(() => {
    tellParent('peg-resize', { height: Math.ceil(element.getBoundingClientRect().height) });
  }).observe(element);
}

function sharePuzzleInPlay(widget: PegSolitaire): void {
  const follow = (): void => {
    const { game, lang } = widget;
    if (game.puzzle) shareOnPlayPage(widget, { puzzle: game.puzzle, ...(lang && { lang }) });
  };
  widget.addEventListener('peg-change', follow);
  // A resumed game fires no `peg-change`.
  widget.ready.then(follow);
}

/** The frame's own address is no page to send a friend to. */
function share(element: Widget, query: Query): void {
  if (hasTag(element, GAME)) sharePuzzleInPlay(element);
  else if (hasTag(element, DAILY)) shareSeriesOnPlayPage(element, query);
  else if (hasTag(element, COURSE)) shareLearnPage(element, query);
}

async function start(query: Query): Promise<void> {
  document.documentElement.dataset.theme = query.theme?.trim().toLowerCase() ?? '';
  const name = tagOf('sheet' in query ? 'sheet' : query.element);
  const element = document.createElement(name);
  applyUrlSettings(element, query);
  // An element draws, and reports errors, as soon as it is on the page.
  const patienceEnds = new Promise((resolve) => setTimeout(resolve, LANGUAGE_WAIT_MS));
  await Promise.race([translatePage(element.lang), patienceEnds]);
  await customElements.whenDefined(name);
  show(element);
  share(element, query);
}

start(typedQuery(location, Object.values(ATTRIBUTES).flat(), COLOURS));
