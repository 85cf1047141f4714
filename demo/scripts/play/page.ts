import { enableCopyButtons } from '../copy.js';
import { GAME } from '../../../src/hosts/embed/elements.js';
import { dayAt } from '../rules.js';
import { APPEARANCE, pick, settingsIn } from '../settings.js';
import { shareOnPlayPage } from '../../../src/hosts/embed/share.js';
import { showLink } from './game-link.js';
import { isUnderWay } from './kept-games.js';
import { followInPlace, ignoreSecondTaps } from './links.js';
import { openingSettings } from './opening-settings.js';
import { Table } from './table.js';
import { illustrateTiles, illustrateToday, isTodays, markTiles, tileOf } from './tiles.js';
import { noteWin } from './wins.js';

const CLOCK_MS = 10_000;

const box = document.querySelector('#table');
const dialog = document.querySelector('dialog');
const setUpTile = document.querySelector('#set-up');
const table = new Table(box, showGameInPlay);

const showsGame = () => table.widget.localName === GAME;

function showGameInPlay() {
  const { puzzle, jumps = [] } = table.game ?? {};
  markTiles(puzzle);
  // A tile's own settings make the shortest link.
  const tile = tileOf(puzzle);
  const settings = tile ? settingsIn(tile.search) : { ...(puzzle && { puzzle }) };
  showLink(settings, jumps);
  if (puzzle && showsGame()) shareOnPlayPage(table.widget, settings);
}

/** Only a game that no tile leads back to is lost by leaving it. */
function mayLeaveGame() {
  const { game } = table;
  if (!game || !showsGame() || !isUnderWay(game) || tileOf(game.puzzle)) return true;
  dialog.returnValue = '';
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener('close', () => resolve(dialog.returnValue === 'leave'), { once: true });
  });
}

function isInPlay(tile) {
  const { puzzle, status } = table.game ?? {};
  if (!showsGame()) return tile.id === 'today' && isTodays(puzzle);
  const { replay, controls } = table.settings;
  return tile === tileOf(puzzle) && status === 'playing' && !replay && !controls;
}

function openTile(tile) {
  return table.open({ ...settingsIn(tile.search), ...pick(table.settings, APPEARANCE) });
}

/** The focus goes too, or the next Tab would scroll back to the tiles. */
function goToTable() {
  box.focus({ preventScroll: true });
  const { top, bottom } = box.getBoundingClientRect();
  if (top < 0 || bottom > innerHeight) box.scrollIntoView({ block: 'start' });
}

async function choosePuzzle(tile) {
  if (!isInPlay(tile)) {
    if (!(await mayLeaveGame())) return;
    await openTile(tile);
    if (tile.id === 'today') await leaveEarlierDay(table.widget);
  }
  goToTable();
}

/** The daily goes back to a day that was played a moment ago. Today is the last of its strip. */
function leaveEarlierDay(daily) {
  daily.shadowRoot.querySelector('[part=day]:last-child:not([aria-current])')?.click();
  return daily.ready;
}

/** The game has no method for this, so its own buttons are pressed. */
async function openSetUp() {
  if (!showsGame() || !table.game || table.settings.controls || table.settings.replay) {
    if (!(await mayLeaveGame())) return;
    await openTile(setUpTile);
  }
  goToTable();
  const { widget } = table;
  const button = (action) => widget.shadowRoot.querySelector(`[data-action="${action}"]`);
  await widget.updateComplete;
  if (!button('setup')) button('menu')?.click();
  await widget.updateComplete;
  button('setup')?.click();
}

function chooseAppearance(anchor) {
  table.restyle(settingsIn(anchor.search));
  goToTable();
}

for (const tile of document.querySelectorAll('.tile[href^="?"]')) {
  followInPlace(tile, tile === setUpTile ? openSetUp : choosePuzzle);
}
for (const anchor of document.querySelectorAll('.features [href^="?"]')) {
  followInPlace(anchor, chooseAppearance);
}
ignoreSecondTaps();
enableCopyButtons();

box.addEventListener('peg-win', ({ detail }) => {
  noteWin(detail.puzzle);
  showGameInPlay();
});
// Clearing the records fires no event, and nor does opening a day that has a saved game.
box.addEventListener('click', () => table.widget.ready.then(showGameInPlay));
addEventListener('storage', showGameInPlay);
let shownDay = dayAt(new Date());
function followClock() {
  if (shownDay === dayAt(new Date())) return;
  shownDay = dayAt(new Date());
  illustrateToday().then(showGameInPlay);
}
document.addEventListener('visibilitychange', followClock);
setInterval(followClock, CLOCK_MS);

// Where the script cannot run, the page's own sentence stays.
customElements.whenDefined(GAME).then(() => {
  table.open(openingSettings(location.search));
  illustrateTiles().then(showGameInPlay);
});
