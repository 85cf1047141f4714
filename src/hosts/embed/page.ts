// Shows the element that the address names, and tells the framing page what happens in it.
import { EVENTS } from 'virtual:element-facts';
import { COURSE, DAILY, GAME, tagOf } from './elements.js';
import { knownLanguage, loadLanguage } from './languages.js';
import { settingsIn } from '../../../demo/scripts/settings.js';
import { shareLearnPage, shareOnPlayPage, shareSeriesOnPlayPage } from './share.js';
import { typedQuery } from './typed-query.js';
import { applyUrlSettings } from './url-settings.js';

/** After this, a game in English is better than none. It changes over if the language comes. */
const LANGUAGE_WAIT_MS = 3000;

/** Where each element's Share leads. The frame's own address is no page to send a friend to. */
const SHARING = {
  [GAME]: sharePuzzleInPlay,
  [DAILY]: shareSeriesOnPlayPage,
  [COURSE]: shareLearnPage,
};

/** Any site may frame this page, and a message holds nothing but the game. */
function tellParent(type, detail) {
  if (parent !== window) parent.postMessage({ source: 'peg-solitaire', type, detail }, '*');
}

async function translatePage(tag) {
  const language = knownLanguage(tag);
  const texts = language && (await loadLanguage(language));
  if (!texts) return;
  document.documentElement.lang = tag;
  document.title = texts.heading;
  document.querySelector('h1').textContent = texts.heading;
}

function show(element) {
  for (const type of EVENTS) {
    element.addEventListener(type, ({ detail }) => tellParent(type, detail));
  }
  document.querySelector('.fallback').replaceWith(element);
  new ResizeObserver(() => {
    tellParent('peg-resize', { height: Math.ceil(element.getBoundingClientRect().height) });
  }).observe(element);
}

function sharePuzzleInPlay(widget) {
  const follow = () => {
    const { game, lang } = widget;
    if (game.puzzle) shareOnPlayPage(widget, { puzzle: game.puzzle, ...(lang && { lang }) });
  };
  widget.addEventListener('peg-change', follow);
  // A resumed game fires no `peg-change`.
  widget.ready.then(follow);
}

async function start(query) {
  document.documentElement.dataset.theme = query.get('theme')?.trim().toLowerCase() ?? '';
  const name = tagOf(query.has('sheet') ? 'sheet' : query.get('element'));
  const element = document.createElement(name);
  applyUrlSettings(element, query);
  // An element draws, and reports errors, as soon as it is on the page.
  const patienceEnds = new Promise((resolve) => setTimeout(resolve, LANGUAGE_WAIT_MS));
  await Promise.race([translatePage(element.lang), patienceEnds]);
  await customElements.whenDefined(name);
  show(element);
  SHARING[name]?.(element, settingsIn(query));
}

start(typedQuery(location));
