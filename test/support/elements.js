import { fixture, fixtureCleanup, waitUntil } from '@open-wc/testing';
import { resetMouse, sendKeys, sendMouse } from '@web/test-runner-commands';
import { seededRandom } from '../../.build/src/core/random.js';
import { generate, legalJumps, shortest } from '../../dist/engine.js';

export const ENGLISH = 'english:xxx/xxx/xxxxxxx/xxxoxxx/xxxxxxx/xxx/xxx';
export const CROSS = 'english:ooo/oxo/ooxxxoo/oooxooo/oooxooo/ooo/ooo:d4';
export const FIVE_JUMPS = 'd2-d4 f3-d3 e1-e3 e4-e2 c1-e1';
export const isChromium = navigator.userAgent.includes('Chrome/');

const EVENTS = [
  'peg-jump',
  'peg-change',
  'peg-win',
  'peg-finish',
  'peg-error',
  'peg-sheet',
  'peg-day',
  'peg-level',
];

let clockShift = 0;
const RealDate = Date;
window.Date = class extends RealDate {
  constructor(...given) {
    super(...(given.length ? given : [Date.now()]));
  }
  static now() {
    return RealDate.now() + clockShift;
  }
};

/** The page's clock runs on from this moment, until the test ends. */
export function setClock(time) {
  clockShift = RealDate.parse(time) - RealDate.now();
}

/** Gives a test the same random puzzles in every run, so that a failure can be repeated. */
function fixChance(title) {
  const random = seededRandom(title);
  crypto.getRandomValues = (numbers) => {
    numbers.set(numbers.map(() => random(2 ** 32)));
    return numbers;
  };
}

let patienceMs;

beforeEach(function () {
  localStorage.clear();
  // A daily's puzzle depends on the day.
  setClock('2026-12-31T12:00Z');
  patienceMs = this.currentTest.timeout() / 2;
  fixChance(this.currentTest.fullTitle());
});
afterEach(() => resetMouse());

/** Asks again and again until the answer is truthy, for as long as `TEST_PATIENCE` allows. */
export function until(ask, what = `${ask}`) {
  return waitUntil(ask, `Waited in vain for ${what}`, { interval: 20, timeout: patienceMs });
}

/** The game's state once its par has come, after which it does not change by itself. */
export async function withPar(element) {
  await until(() => element.game.par, 'par');
  return element.game;
}

/** Puts an element on the page, and waits until it is ready. */
export async function mount(attributes = '', tag = 'peg-solitaire') {
  const element = await fixture(`<${tag} ${attributes}></${tag}>`);
  await element.ready;
  return element;
}

/** As near to a reload as one page can come: only what is stored is left. */
export function reload(attributes, tag) {
  dispatchEvent(new Event('pagehide'));
  fixtureCleanup();
  return mount(attributes, tag);
}

/** A visit to a page whose one game is saved. */
export const visit = (attributes = '') => reload(`storage="game" ${attributes}`);

/** The page is seen again, at this time. */
export function comeBack(element, time) {
  setClock(time);
  dispatchEvent(new Event('focus'));
  return element.ready;
}

/** Changes properties, and waits for the game that they give. */
export const set = (element, properties) => Object.assign(element, properties).ready;

export function newGame(element) {
  element.newGame();
  return element.ready;
}

export const records = (element) => Object.values(element.progress.records);
export const storedKeys = (sort) =>
  Object.keys(localStorage).filter((key) => key.startsWith(`peg-solitaire:${sort}:`));
export const isAsking = (element) => !!find(element, '[data-action=confirmYes]');

/** Collects the events that reach the element's parent from now on. */
export function listen(element) {
  const events = [];
  for (const type of EVENTS)
    element.parentNode.addEventListener(type, ({ detail }) => events.push({ type, detail }));
  return events;
}

export const types = (events) => events.map(({ type }) => type.slice(4)).join(' ');
export const find = (element, selector) => element.shadowRoot.querySelector(selector);
export const findAll = (element, selector) => [...element.shadowRoot.querySelectorAll(selector)];
export const textOf = (node) => node.textContent.replace(/\s+/g, ' ').trim();
export const hole = (element, name) => find(element, `[data-hole="${name}"]`);
export const holeLabel = (element, name) => hole(element, name).getAttribute('aria-label');
export const status = (element) => textOf(find(element, '[role=status]'));
export const actions = (element) =>
  findAll(element, '[data-action]').map(({ dataset }) => dataset.action);

/** The hole's name or the button's action that has the focus. */
export function focused(element) {
  const active = element.shadowRoot.activeElement;
  return active && (active.dataset.hole ?? active.dataset.action);
}

export function centreOf(node) {
  const { x, y, width, height } = node.getBoundingClientRect();
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}

/** A player takes longer than this between two presses in one place; a double tap does not. */
const DOUBLE_TAP_MS = 450;

// The elements tell a double tap by its events' times, so time can be skipped instead of waited.
let skippedMs = 0;
const realTimeStamp = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp').get;
Object.defineProperty(Event.prototype, 'timeStamp', {
  get() {
    return realTimeStamp.call(this) + skippedMs;
  },
});

export async function click(node) {
  skippedMs += DOUBLE_TAP_MS;
  const { host } = node.getRootNode();
  node.scrollIntoView({ block: 'nearest' });
  await sendMouse({ type: 'click', position: centreOf(node) });
  await host.updateComplete;
}

/** Presses a button, and first opens the menu if it is not in sight. */
export async function press(element, action) {
  await element.updateComplete;
  const selector = `[data-action="${action}"]`;
  const isInMenu =
    !find(element, selector) && find(element, '[data-action=menu][aria-expanded=false]');
  if (isInMenu) await press(element, 'menu');
  const button = find(element, selector);
  const folded = button?.closest('details:not([open]) > :not(summary)');
  if (folded) await click(folded.previousElementSibling);
  if (!button) throw new Error(`No button "${action}" among: ${actions(element).join(', ')}`);
  await click(button);
}

export async function clickHoles(element, ...names) {
  for (const name of names) await click(hole(element, name));
}

/** Presses keys such as `Enter` or `Control+z`. */
export async function keys(...names) {
  for (const name of names) {
    const [key, ...held] = name.split('+').reverse();
    for (const down of held) await sendKeys({ down });
    await sendKeys({ press: key });
    for (const up of held) await sendKeys({ up });
  }
}

export async function choose(element, name, value) {
  const select = find(element, `select[name=${name}]`);
  select.value = value;
  select.dispatchEvent(new Event('change'));
  await element.updateComplete;
}

export async function typeInto(node, text) {
  await click(node);
  node.select();
  await sendKeys({ type: text });
}

/** Ticks or unticks "Judge every jump". */
export async function toggleLiveHints(element) {
  if (!find(element, '.tools')) await press(element, 'menu');
  if (!find(element, '.tools[open]')) await press(element, 'tools');
  await click(find(element, '[name=liveHints]'));
}

export async function clearRecords(element, answer = 'confirmYes') {
  for (const action of ['records', 'clearRecords', answer, 'closePanel'])
    await press(element, action);
}

export const statusBecomes = (element, pattern) =>
  until(() => pattern.test(status(element)), `a status like ${pattern}`);

export const solutionOf = (element) => generate({ puzzle: element.game.position }).solution;

/** Plays the first jumps of a solution. */
export async function playOn(element, count) {
  const jumps = solutionOf(element).slice(0, count);
  await playOut(element, jumps.map(({ from, to }) => `${from}-${to}`).join(' '));
}

/** Plays jumps such as `d2-d4 f3-d3`, or else a solution, through the `jump` method. */
export async function playOut(element, jumps) {
  const pairs =
    jumps?.split(' ').map((jump) => jump.split('-')) ??
    solutionOf(element).map(({ from, to }) => [from, to]);
  for (const [from, to] of pairs) {
    if (!element.jump(from, to)) throw new Error(`${from}-${to} was refused`);
  }
  await element.updateComplete;
}

export function winAtPar(game) {
  const { solution } = shortest(game.game.position);
  return playOut(game, solution.map(({ from, to }) => `${from}-${to}`).join(' '));
}

/** Always takes the last jump that there is, which loses all but the smallest puzzles. */
export function getStuck(game) {
  while (game.game.status === 'playing') {
    const { from, to } = legalJumps(game.game.position).at(-1);
    game.jump(from, to);
  }
  return game.updateComplete;
}

export const offered = (game, action) => until(() => actions(game).includes(action), action);

/** The words of the status line that are not only spoken. */
export const statusInSight = (game) =>
  findAll(game, '.message > :not(.spoken)').map(textOf).join(' ');
export const pegsOnBoard = (game) => findAll(game, '[data-hole][aria-label*=", peg"]').length;
