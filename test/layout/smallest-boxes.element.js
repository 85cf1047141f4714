// Every result, question and panel, in the smallest documented boxes, in every language and a wide font.
import { expect, nextFrame } from '@open-wc/testing';
import '../../dist/locales/de.js';
import '../../dist/locales/es.js';
import '../../dist/locales/fr.js';
import '../../dist/locales/pt.js';
import {
  ENGLISH,
  clickHoles,
  find,
  findAll,
  getStuck,
  mount,
  offered,
  playOn,
  playOut,
  press,
  setClock,
  textOf,
  winAtPar,
  until,
  typeInto,
} from '../support/elements.js';

const BOXES = [
  [640, 310],
  [300, 540],
];
const LANGUAGES = ['de', 'es', 'fr', 'pt'];
const WIDE_FONT = `style="--peg-font: Verdana, 'DejaVu Sans'"`;
const FRENCH = 'european:xxx/xxxxx/xxxxxxx/xxxoxxx/xxxxxxx/xxxxx/xxx';
/** Lists and forms scroll inside their panel. */
const SCROLLING = '.panel, .cover, .steps, .jump-strip';

const game = (attributes) => ['', `controls="full" ${attributes}`];
const daily = (attributes = '') => ['-daily', attributes];
const level = (number) => ['-course', `level="${number}"`];
const practice = ['-practice', ''];

const pressing =
  (...names) =>
  async (player) => {
    for (const name of names) await press(player, name);
  };
const onceOffered = (name) => (player) => offered(player, name).then(() => press(player, name));
const waitingFor = (name) => (player) => offered(player, name);
const inOwner = (name) => (_, element) => press(element, name);
const oneJump = (player) => playOn(player, 1);
const win = (player) => playOut(player);
const hint = (player) => player.requestHint();
const atLevel10 = (_, element) => {
  const main = {
    version: 1,
    turn: 9,
    winsBefore: 9,
    puzzle: ENGLISH,
    level: 10,
    misses: 0,
    best: 12,
    wins: { a: 9 },
  };
  return element.mergeProgress({ version: 2, practice: { main } });
};
const losingJump = (player) => playOut(player, 'd3-d1');

/** Each screen: an element with its attributes, and the steps that lead there. */
const SCREENS = {
  'a first visit': [daily()],
  'a first visit with a ring': [game('goal="center"')],
  'a wrong tap': [game(''), (player) => clickHoles(player, 'c1')],
  'a tip': [daily(), oneJump],
  'a past day': [daily('date="2026-12-01"')],
  'a hint': [game('puzzle="cross"'), hint],
  'a lost position': [game('puzzle="cross"'), losingJump, hint, waitingFor('whyLost')],
  'the way back': [game('puzzle="cross"'), losingJump, (player) => player.rewind()],
  stuck: [game('puzzle="plus"'), getStuck],
  'stuck in a past day': [daily('date="2026-12-13"'), getStuck],
  'a finished run': [game('puzzle="plus"'), getStuck, pressing('finish')],
  'a win with help': [game('seed="a"'), hint, win],
  'a full board won': [game('goal="center"'), win],
  'a daily at par': [daily(), winAtPar],
  'a past day won': [daily('date="2026-12-01"'), winAtPar],
  'a lesson': [level(23)],
  'a lesson’s trick': [level(23), inOwner('showTrick')],
  'a level won': [level(14), win],
  'the full board of the course won': [level(23), win],
  'a new best in practice': [practice, win],
  'a win in practice with help': [practice, hint, win],
  'stuck in practice': [practice, atLevel10, getStuck],
  'the question before a run is cleared': [daily(), oneJump, pressing('restart')],
  'the question before an easier one': [practice, atLevel10, oneJump, pressing('easierOne')],
  'the question before help': [daily('date="2026-12-01"'), pressing('hint')],
  'the question before records are cleared': [
    game('puzzle="cross"'),
    win,
    pressing('records', 'clearRecords'),
  ],
  'the menu': [game('seed="a"'), win, pressing('tools')],
  'How to play': [daily(), pressing('howToPlay')],
  'Set-up': [game(''), pressing('setup')],
  Records: [game('puzzle="cross"'), win, pressing('records')],
  'Check a solution': [game(''), pressing('solution')],
  'a wrong answer': [
    game(''),
    pressing('solution'),
    (player) => typeInto(find(player, 'textarea'), 'd2-d4 d2-dl'),
    pressing('checkSolution'),
  ],
  'the list of jumps': [game(''), pressing('jumpList')],
  'Move my progress': [daily(), win, pressing('moveProgress'), waitingFor('copyLink')],
  'Edit position': [game(''), pressing('editPosition'), waitingFor('editDone')],
  'a solution': [game(''), pressing('showSolution'), waitingFor('last')],
  'a review': [
    game(`puzzle="${ENGLISH}"`),
    getStuck,
    pressing('whereWrong'),
    waitingFor('playForBest'),
    onceOffered('showBetter'),
  ],
  'finding the better jump': [daily(), getStuck, pressing('whereWrong'), onceOffered('findBetter')],
  'the better jump, found': [
    game('puzzle="square:oxxox"'),
    (player) => playOut(player, 'c1-a1'),
    pressing('whereWrong'),
    (player) => until(() => find(player, '[data-action=findBetter]:not([aria-disabled])')),
    pressing('findBetter'),
    (player) => clickHoles(player, 'b1', 'd1'),
    waitingFor('playOn'),
  ],
  'why a board cannot be won': [game(`puzzle="${FRENCH}"`), waitingFor('playForBest')],
  'the archive': [daily(), inOwner('archive'), (_, one) => until(() => find(one, '.archive'))],
  'the map': [level(3), inOwner('map')],
};

/** What has to be scrolled to, sticks out, or lies over the board. */
function flawsOf(element) {
  const player = element.player ?? element;
  const all = (selector) =>
    [...new Set([element, player])].flatMap((one) => findAll(one, selector));
  const frame = element.getBoundingClientRect();
  const [board, below] = ['.board', '.below'].map((one) =>
    find(player, one).getBoundingClientRect(),
  );
  const sticksOut = (button) => {
    const { width, left, right, top, bottom } = button.getBoundingClientRect();
    const isInside =
      left >= frame.left && right <= frame.right && top >= frame.top && bottom <= frame.bottom;
    return width > 0 && !isInside && !button.closest(SCROLLING);
  };
  const isTooHigh = (box) => box.scrollHeight > box.clientHeight + 1;
  const isTooWide = (box) => box.scrollWidth > box.clientWidth + 1;
  const coversBoard = board.bottom > below.top + 1 && board.right > below.left + 1;
  return [
    ...all('.frame, .tray')
      .filter(isTooHigh)
      .map((box) => `${box.classList[0]} is too high`),
    ...all('.frame, .tray, .panel, .cover, .toolbar')
      .filter(isTooWide)
      .map((box) => `${box.classList[0]} is too wide`),
    ...all('button')
      .filter((one) => sticksOut(one) || isTooWide(one))
      .map((one) => `${textOf(one)} is cut off`),
    ...(coversBoard ? ['the board is covered'] : []),
  ];
}

describe('the smallest boxes fit', () => {
  for (const [name, [[kind, attributes], ...steps]] of Object.entries(SCREENS)) {
    it(name, async () => {
      setClock('2026-12-27T12:00Z');
      const element = await mount(`${attributes} ${WIDE_FONT}`, `peg-solitaire${kind}`);
      for (const step of steps) await step(element.player ?? element, element);
      const flaws = [];
      for (const [width, height] of BOXES) {
        Object.assign(element.style, { width: `${width}px`, height: `${height}px` });
        await nextFrame();
        await nextFrame();
        for (const lang of LANGUAGES) {
          await Object.assign(element, { lang }).ready;
          flaws.push(...flawsOf(element).map((flaw) => `${width}×${height}, ${lang}: ${flaw}`));
        }
      }
      expect(flaws).to.eql([]);
    });
  }
});
