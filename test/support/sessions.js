import assert from 'node:assert/strict';
import { generate } from '../../.build/src/engine/generator/generate.js';
import { knownShortest } from '../../.build/src/engine/known/known-pars.js';
import { prove } from '../../.build/src/engine/prove.js';
import { readSettings } from '../../.build/src/engine/settings.js';
import { memoryStore } from '../../.build/src/platform/storage/store.js';
import { findHole } from '../../.build/src/core/rules/board.js';
import { runToEnd } from '../../.build/src/core/work.js';
import { Session } from '../../.build/src/game/owners/dealer.js';

export const CROSS = 'english:ooo/oxo/ooxxxoo/oooxooo/oooxooo/ooo/ooo:d4';
export const FIVE_JUMPS = 'd2-d4 f3-d3 e1-e3 e4-e2 c1-e1';

export const solveNow = async (position) => runToEnd(prove(position));

/** One browser: its tabs share a store and a clock. No tab is told when another writes. */
export class Browser {
  time = new Date('2027-03-14T12:00:00Z');
  /** How many characters the store can hold. */
  quota = Infinity;
  #texts = memoryStore();
  store = {
    ...this.#texts,
    write: (key, text, merge) => {
      if (this.quota === Infinity) return this.#texts.write(key, text, merge);
      const others = this.#texts.keys().filter((other) => other !== key);
      const used = others.reduce((sum, other) => sum + this.#texts.read(other).length, 0);
      return used + text.length <= this.quota && this.#texts.write(key, text, merge);
    },
  };

  keys(sort) {
    return this.store.keys().filter((key) => key.startsWith(`peg-solitaire:${sort}:`));
  }

  /** Opens a page with one widget. `services` replaces some of what its session is handed. */
  async open(settings, services) {
    const tab = new Tab(this, services);
    await tab.set({ storage: 'game', ...settings });
    return tab;
  }
}

class Tab {
  events = [];
  problems = [];
  #settings = {};

  constructor(browser, services) {
    this.session = new Session(
      {
        generate: async (recipe) => runToEnd(generate(recipe, 1))[0],
        solver: solveNow,
        knownShortest,
        findShortest: async () => undefined,
        store: browser.store,
        pageStore: memoryStore(),
        now: () => browser.time,
        place: () => '/page#0',
        ...services,
      },
      {
        changed: (events) => this.events.push(...events),
        failed: (problem) => this.problems.push(problem),
      },
    );
  }

  get game() {
    return this.session.snapshot;
  }

  get view() {
    return this.session.shown.game;
  }

  get records() {
    return this.session.progress.records.entries().map(([, result]) => result);
  }

  /** Changes the page's settings. The promise is for the game that they give. */
  set(changes) {
    this.#settings = { ...this.#settings, ...changes };
    const { hints = 'ask', controls = 'full', storage, host } = this.#settings;
    this.session.configure({
      page: readSettings(this.#settings),
      hints,
      controls,
      storage,
      host,
    });
    return this.session.loaded;
  }

  /** Calls an intent of the game, and waits for whatever that leads to. */
  async do(intent, ...args) {
    const result = await this.session.act((game) => game[intent](...args));
    await this.session.loaded;
    return result;
  }

  async newGame() {
    this.session.newGame();
    await this.session.loaded;
  }

  tryJump(text) {
    const { board } = this.view.state.run.start;
    const [from, to] = text.split('-').map((name) => findHole(board, name));
    return this.session.act((game) => game.jump(from, to)) ?? false;
  }

  play(jumps) {
    for (const jump of jumps.split(' ')) assert.ok(this.tryJump(jump), `${jump} was refused`);
  }

  /** Plays the first jumps of a solution, or all of them. */
  async playOn(count = Infinity) {
    const { solution } = await solveNow(this.view.state.run.position);
    for (const { from, to } of solution.slice(0, count)) assert.ok(await this.do('jump', from, to));
  }
}
