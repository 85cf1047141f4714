import { expect } from '@open-wc/testing';
import { dailyPuzzle } from '../../dist/engine.js';
import { find, mount, playOut, press, textOf, until, withPar } from '../support/elements.js';

const TODAY = new Date().toLocaleDateString('sv');
const SERIES = { since: '2020-01-01', seed: 'gazette' };
const CHAIN = 'square:xxoxo';

const attributesOf = (specials) =>
  `since="${SERIES.since}" seed="${SERIES.seed}" specials="${specials}"`;
const mountDaily = (specials = '') => mount(attributesOf(specials), 'peg-solitaire-daily');
const mountTeaser = (specials = '', more = '') =>
  mount(`href="/pegs" ${attributesOf(specials)} ${more}`, 'peg-solitaire-teaser');
const pegsIn = (teaser) => find(teaser, '.small-pegs').getAttribute('d').match(/M/g).length;

const { warn } = console;
let warnings;
beforeEach(() => {
  warnings = [];
  console.warn = (text) => /peg-solitaire/.test(text) && warnings.push(text);
});
afterEach(() => (console.warn = warn));

describe('a special', () => {
  for (const puzzle of ['pyramid', CHAIN, 'square:xoox', 'piramid']) {
    it(`is the same day in the daily, the teaser and the engine: ${puzzle}`, async () => {
      const specials = `${TODAY} ${puzzle}`;
      const expected = dailyPuzzle({ ...SERIES, date: TODAY, specials });
      const { player } = await mountDaily(specials);
      expect(await withPar(player)).to.include({ puzzle: expected.puzzle, par: expected.par });
      const teaser = await mountTeaser(specials);
      expect(pegsIn(teaser)).to.equal(player.game.pegsLeft);
      expect(textOf(find(teaser, 'a'))).to.contain(`No. ${expected.number}`);
    });
  }

  it('shows its title as text, counts for the streak, and stays won if the day is changed', async () => {
    const daily = await mountDaily(`${TODAY} ${CHAIN} <b>Feast</b>`);
    expect(textOf(find(daily, 'header'))).to.contain('<b>Feast</b>');
    await playOut(daily.player, 'a1-c1 c1-e1');
    const earned = daily.history;
    expect([earned.streak, earned.days[TODAY].stars]).to.deep.equal([1, 3]);

    daily.specials = [{ date: TODAY, puzzle: 'square:xxox' }];
    await daily.ready;
    expect(daily.player.game.puzzle).to.equal('square:xxox');
    await press(daily.player, 'menu');
    expect(textOf(find(daily.player, '[part=panel]'))).to.contain('Won in 1 move');
    await playOut(daily.player);
    expect(daily.history).to.deep.equal(earned);
  });

  it('that is bad is named in the console long before its day', async () => {
    await mountDaily('2999-01-01 square:xoox; 2999-01-02 piramid');
    await until(() => warnings.length === 2);
    expect(warnings.join()).to.match(/2999-01-02.*piramid.*2999-01-01.*no solution/);
  });
});

describe('the teaser', () => {
  it('is one link, and follows the reader from new to won', async () => {
    const specials = `${TODAY} ${CHAIN}`;
    const teaser = await mountTeaser(specials);
    const becomes = (pattern) => until(() => pattern.test(textOf(find(teaser, '[part=status]'))));
    expect(find(teaser, 'a').href).to.equal(`${location.origin}/pegs`);
    await expect(teaser).to.be.accessible();
    await becomes(/^Play$/);
    const { player } = await mountDaily(specials);
    await playOut(player, 'a1-c1');
    await becomes(/^Continue$/);
    await playOut(player, 'c1-e1');
    await becomes(/^Won ?Streak: 1 day$/);
    teaser.storage = 'none';
    await becomes(/^Play$/);
  });

  for (const size of [
    'width:160px',
    'width:300px',
    'width:300px;height:250px',
    'width:728px;height:90px',
  ]) {
    it(`holds all that it shows at ${size}`, async () => {
      const teaser = await mountTeaser('', `style="${size}"`);
      await teaser.updateComplete;
      const link = find(teaser, 'a');
      expect([link.scrollWidth, link.scrollHeight]).to.deep.equal([
        link.clientWidth,
        link.clientHeight,
      ]);
      expect(find(teaser, '.small-board').getBoundingClientRect().height).to.be.above(70);
    });
  }

  it('refuses an address that is no page', async () => {
    const teaser = await mount('href="javascript:void 0"', 'peg-solitaire-teaser');
    expect(find(teaser, 'a')).to.equal(null);
    expect(textOf(find(teaser, '[part=status]'))).to.contain('not a web address');
  });
});

describe('an attribute of a sibling', () => {
  for (const [tag, attribute, advice] of [
    [
      'peg-solitaire-daily',
      'puzzle="cross"',
      /"specials".*<peg-solitaire> or <peg-solitaire-sheet>/,
    ],
    ['peg-solitaire-daily', 'difficulty="easy"', /belongs on <peg-solitaire>/],
    ['peg-solitaire', 'size="few"', /"start-size"/],
  ]) {
    it(`is named in the console, and the game goes on: ${attribute}`, async () => {
      const element = await mount(attribute, tag);
      expect(warnings).to.have.length(1);
      expect(warnings[0]).to.match(advice);
      expect((element.player ?? element).game.status).to.equal('playing');
    });
  }
});

describe('the events for counting', () => {
  it('come once for what they name, with the date', async () => {
    const daily = await mountDaily(`${TODAY} ${CHAIN}`);
    const { player } = daily;
    const heard = [];
    for (const type of ['peg-start', 'peg-hint', 'peg-share'])
      daily.addEventListener(type, ({ detail }) => heard.push([type, detail.date, !!detail.text]));
    await player.requestHint();
    await player.requestHint();
    await playOut(player, 'a1-c1');
    player.undo();
    await playOut(player, 'a1-c1 c1-e1');
    Object.defineProperty(navigator, 'clipboard', {
      value: { writeText() {} },
      configurable: true,
    });
    await press(player, 'share');
    await until(() => heard.length === 3);
    delete navigator.clipboard;
    player.restart();
    await playOut(player, 'a1-c1');
    expect(heard).to.deep.equal([
      ['peg-hint', TODAY, false],
      ['peg-start', TODAY, false],
      ['peg-share', TODAY, true],
      ['peg-start', TODAY, false],
    ]);
  });
});
