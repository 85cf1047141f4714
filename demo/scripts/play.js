import { addressOf } from './address.js';
import { enableCopyButtons } from './copy.js';
import { EngineThread } from './engine-thread.js';
import { shareOnPlayPage } from './share.js';
import { drawThumbnail } from './thumbnail.js';
import { applyUrlSettings } from './url-settings.js';

const table = document.querySelector('#table');
const link = document.querySelector('#link');
const linkNote = document.querySelector('#link-note');
const dialog = document.querySelector('dialog');
const tiles = [...document.querySelectorAll('.tile')];
const appearanceLinks = [...document.querySelectorAll('.features [href^="?"]')];
/** The puzzle code behind each tile, once the engine has made it. */
const tileCodes = new Map();
const engine = new EngineThread();
let widget = table.querySelector('peg-solitaire');

const settingsIn = (query) => Object.fromEntries(new URLSearchParams(query));

function open(settings) {
  applyUrlSettings(widget, settings);
  // Equal settings keep the game, even one that the player has since swapped in the set-up.
  if (widget.game.status !== 'loading') {
    widget = document.createElement('peg-solitaire');
    applyUrlSettings(widget, settings);
    table.replaceChildren(widget);
  }
  history.replaceState(null, '', addressOf('./', settings));
}

function mayLeaveGame() {
  const { status, jumps } = widget.game;
  if (!jumps.length || status === 'won' || status === 'finished') return true;
  dialog.returnValue = '';
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener('close', () => resolve(dialog.returnValue === 'leave'), { once: true });
  });
}

async function choosePuzzle(tile) {
  const { puzzle, status } = widget.game;
  if (puzzle !== tileCodes.get(tile) || status !== 'playing' || widget.replay) {
    if (!(await mayLeaveGame())) return;
    const settings = settingsIn(tile.search);
    if (widget.lang) settings.lang = widget.lang;
    if (widget.look) settings.look = widget.look;
    open(settings);
  }
  table.scrollIntoView({ block: 'nearest' });
}

/** A language or a look, which keeps the game. */
function chooseAppearance(anchor) {
  const settings = { ...settingsIn(location.search), ...settingsIn(anchor.search) };
  applyUrlSettings(widget, settings);
  history.replaceState(null, '', addressOf('./', settings));
  table.scrollIntoView({ block: 'nearest' });
}

/** Follows a link without a reload, unless it is meant for another tab or window. */
function followInPlace(anchor, follow) {
  anchor.addEventListener('click', (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    follow(anchor);
  });
}

/** A tile's own settings make the shortest link, but "today" does not name one puzzle for good. */
function settingsToShare({ puzzle, seed }, tile) {
  if (tile && !seed) return settingsIn(tile.search);
  return puzzle ? { puzzle } : {};
}

function describeLink({ length }) {
  if (!length) return 'Once you have jumped, the link carries your jumps too.';
  const jumps = length === 1 ? 'your jump' : `your ${length} jumps`;
  return `It opens this puzzle with ${jumps}, to step through.`;
}

function showGameInPlay() {
  const { puzzle, jumps } = widget.game;
  const current = tiles.find((tile) => tileCodes.get(tile) === puzzle);
  for (const tile of tiles) tile.setAttribute('aria-current', tile === current);
  const settings = settingsToShare(widget.game, current);
  const replay = jumps.map(({ from, to }) => `${from}-${to}`).join(',');
  link.value = addressOf('./', replay ? { ...settings, replay } : settings);
  linkNote.textContent = describeLink(jumps);
  if (puzzle) shareOnPlayPage(widget, settings);
}

async function illustrate(tile) {
  const code = await engine.puzzleFor(settingsIn(tile.search));
  tileCodes.set(tile, code);
  drawThumbnail(tile.querySelector('svg'), code);
  showGameInPlay();
}

/** Also when the tab is looked at again, which may be on another day. */
function showToday() {
  const format = { weekday: 'long', day: 'numeric', month: 'long' };
  document.querySelector('#date').textContent = new Date().toLocaleDateString('en-GB', format);
  illustrate(document.querySelector('.today'));
}

applyUrlSettings(widget, location.search);
table.addEventListener('peg-change', showGameInPlay);
document.addEventListener('visibilitychange', () => {
  if (!document.hidden) showToday();
});
for (const tile of tiles) followInPlace(tile, choosePuzzle);
for (const anchor of appearanceLinks) followInPlace(anchor, chooseAppearance);
enableCopyButtons();
showGameInPlay();
// A resumed game fires no `peg-change`.
widget.ready.then(showGameInPlay);
showToday();
document.querySelectorAll('.tiles .tile').forEach(illustrate);
