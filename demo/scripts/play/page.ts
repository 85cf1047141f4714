import { DAILY, GAME, hasTag, isOver } from '../../../src/hosts/embed/elements.js';
import { APPEARANCE, type Query, pick, settingsIn } from '../../../src/hosts/embed/query.js';
import { settingsOfPuzzle, shareOnSite } from '../../../src/hosts/embed/share.js';
import { startApp } from '../app/app.js';
import { enableCopyButtons } from '../copy.js';
import { find, findAll } from '../dom.js';
import { showLink } from './game-link.js';
import { followInPlace, ignoreSecondTaps } from './links.js';
import { openingSettings } from './opening-settings.js';
import { Table } from './table.js';
import { illustrateTiles, markTiles, noteWin, tileOf } from './tiles.js';

const box = find('#table');
const dialog = find<HTMLDialogElement>('dialog');
const setUpTile = find<HTMLAnchorElement>('#set-up');
const table = new Table(box, showGameInPlay);

const showsGame = (): boolean => hasTag(table.widget, GAME);

function showGameInPlay(): void {
  const { puzzle, jumps = [] } = table.game ?? {};
  // A daily has its own way to today.
  find('#today').hidden = hasTag(table.widget, DAILY) || 'daily' in table.settings;
  markTiles(puzzle);
  // A tile's own settings make the shortest link.
  const tile = tileOf(puzzle);
  const own = puzzle && hasTag(table.widget, GAME) ? settingsOfPuzzle(table.widget) : undefined;
  const settings: Query = tile ? settingsIn(tile.search) : (own ?? { ...(puzzle && { puzzle }) });
  showLink(settings, jumps);
  if (puzzle && hasTag(table.widget, GAME)) shareOnSite(table.widget, settings);
}

/** Only a game that no tile leads back to is lost by leaving it. */
function mayLeaveGame(): boolean | Promise<boolean> {
  const { game } = table;
  if (!game || !showsGame() || tileOf(game.puzzle)) return true;
  const isTappedIn = table.isOwnChoice && !game.seed;
  if (isOver(game) || (!game.jumps.length && !isTappedIn)) return true;
  dialog.returnValue = '';
  dialog.showModal();
  return new Promise((resolve) => {
    const onClose = (): void => {
      if (dialog.returnValue !== 'leave') goToTable();
      resolve(dialog.returnValue === 'leave');
    };
    dialog.addEventListener('close', onClose, { once: true });
  });
}

function isInPlay(tile: HTMLAnchorElement): boolean {
  const { puzzle, status } = table.game ?? {};
  const { replay, controls } = table.settings;
  return showsGame() && tile === tileOf(puzzle) && status === 'playing' && !replay && !controls;
}

function openTile(tile: HTMLAnchorElement): Promise<void> {
  return table.open({ ...settingsIn(tile.search), ...pick(table.settings, APPEARANCE) });
}

/** The focus goes too, or the next Tab would scroll back to the tiles. */
function goToTable(): void {
  box.focus({ preventScroll: true });
  const { top, bottom } = box.getBoundingClientRect();
  if (top < 0 || bottom > innerHeight) box.scrollIntoView({ block: 'start' });
}

async function choosePuzzle(tile: HTMLAnchorElement): Promise<void> {
  if (!isInPlay(tile)) {
    if (!(await mayLeaveGame())) return;
    await openTile(tile);
    // By itself, the daily goes back to a day that was played a moment ago.
    if (hasTag(table.widget, DAILY)) await table.widget.open();
    else if (hasTag(table.widget, GAME) && isOver(table.widget.game)) table.widget.restart();
  }
  goToTable();
}

async function openSetUp(): Promise<void> {
  if (!showsGame() || !table.game || table.settings.controls || table.settings.replay) {
    if (!(await mayLeaveGame())) return;
    await openTile(setUpTile);
  }
  goToTable();
  if (hasTag(table.widget, GAME)) await table.widget.openSetup();
}

function chooseAppearance(anchor: HTMLAnchorElement): void {
  table.restyle(settingsIn(anchor.search));
  goToTable();
}

for (const tile of findAll<HTMLAnchorElement>('.tile[href^="?"]')) {
  followInPlace(tile, tile === setUpTile ? openSetUp : choosePuzzle);
}
for (const anchor of findAll<HTMLAnchorElement>('.features [href^="?"]')) {
  followInPlace(anchor, chooseAppearance);
}
ignoreSecondTaps();
enableCopyButtons();

box.addEventListener('peg-win', ({ detail }) => {
  if (detail.puzzle) noteWin(detail.puzzle);
  showGameInPlay();
});
// Clearing the records or moving progress here changes no game, and nor does opening a day that has a saved game.
box.addEventListener('click', () => table.widget?.ready.then(showGameInPlay));

// Where the script cannot run, the page's own sentence stays.
customElements.whenDefined(GAME).then(() => {
  table.open(openingSettings(location.search));
  void startApp(() => table.widget);
  illustrateTiles().then(showGameInPlay);
  addEventListener('storage', showGameInPlay);
});
