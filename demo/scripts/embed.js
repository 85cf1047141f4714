// Shows the game, or with `?sheet` a sheet, and tells the framing page what happens in it.
import { EVENTS } from 'virtual:element-facts';
import { applyUrlSettings } from './url-settings.js';

/** Any site may frame this page, and a message holds nothing but the game. */
function tellParent(type, detail) {
  if (parent !== window) parent.postMessage({ source: 'peg-solitaire', type, detail }, '*');
}

const wantsSheet = new URLSearchParams(location.search).has('sheet');
const element = document.createElement(wantsSheet ? 'peg-solitaire-sheet' : 'peg-solitaire');
applyUrlSettings(element, location.search);
for (const type of EVENTS) {
  element.addEventListener(type, ({ detail }) => tellParent(type, detail));
}
document.querySelector('main').append(element);

new ResizeObserver(() => {
  tellParent('peg-resize', { height: Math.ceil(element.getBoundingClientRect().height) });
}).observe(element);
