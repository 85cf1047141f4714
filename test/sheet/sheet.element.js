import { expect } from '@open-wc/testing';
import { analyze, generateSheet, toSvg } from '../../dist/engine.js';
import {
  actions,
  choose,
  click,
  clickHoles,
  find,
  findAll,
  listen,
  mount,
  press,
  status,
  statusBecomes,
  textOf,
  typeInto,
  types,
  until,
} from '../support/elements.js';

const mountSheet = (attributes) => mount(attributes, 'peg-solitaire-sheet');

describe('the sheet', () => {
  it('shows four challenges and the seed that makes them again', async () => {
    const sheet = await mountSheet('');
    const { seed } = sheet.challenges[0];
    expect(sheet.challenges).to.deep.equal(generateSheet({ seed }));
    expect([findAll(sheet, '.pick').length, textOf(find(sheet, '.seed'))]).to.deep.equal([
      4,
      `Seed: ${seed}`,
    ]);
  });

  it('draws its diagrams in the colours of its theme, and on wood unless it is flat', async () => {
    const sheet = await mountSheet('theme="dark"');
    const paint = (selector, name) => getComputedStyle(find(sheet, selector))[name];
    const green = (selector) => Number(paint(selector, 'fill').match(/\d+/g)[1]);
    expect(paint('.start path[stroke]', 'stroke')).to.equal('rgb(118, 82, 54)');
    expect(green('.start path[fill="white"]')).to.be.below(60);
    expect(green('.start path[fill="black"]')).to.be.above(200);
    sheet.look = 'flat';
    await sheet.ready;
    expect(paint('.start path[stroke]', 'stroke')).to.equal(paint('.frame', 'backgroundColor'));
  });

  it('makes what its form says', async () => {
    const sheet = await mountSheet('');
    const events = listen(sheet);
    for (const [name, value] of Object.entries({
      board: 'triangle',
      start: 'many',
      difficulty: 'rising',
      count: '6',
    }))
      await choose(sheet, name, value);
    await click(find(sheet, '[name=ringed]'));
    await typeInto(find(sheet, '[name=seed]'), '4b');
    await press(sheet, 'makeSheet');
    await sheet.ready;
    const settings = {
      board: 'triangle',
      startSize: 'many',
      difficulty: 'rising',
      count: 6,
      goal: 'ringed',
      seed: '4b',
    };
    expect(sheet.challenges).to.deep.equal(generateSheet(settings));
    expect(events).to.deep.equal([{ type: 'peg-sheet', detail: { count: 6 } }]);
  });

  it('says how many there are when asked for more, and keeps the last sheet out of sight', async () => {
    const sheet = await mountSheet('board="triangle" start-size="2"');
    const [before, events] = [sheet.challenges, listen(sheet)];
    await choose(sheet, 'count', '6');
    await press(sheet, 'makeSheet');
    await sheet.ready;
    expect([status(sheet), types(events)]).to.deep.equal([
      'There are only 5 different challenges of this kind.',
      'error',
    ]);
    expect([sheet.challenges, find(sheet, '.start, [data-action=print]')]).to.deep.equal([
      [],
      null,
    ]);
    await press(sheet, 'lastSheet');
    expect([sheet.challenges, find(sheet, 'select[name=count]').value]).to.deep.equal([
      before,
      '4',
    ]);
  });

  it('keeps the quotes of its heading', async () => {
    const sheet = await mount('heading="“Foxes” and “Owls”"', 'peg-solitaire-sheet');
    expect(textOf(find(sheet, 'h2'))).to.equal('“Foxes” and “Owls”');
  });

  it('keeps its challenges when only the heading changes, and recovers from a bad count', async () => {
    const sheet = await mountSheet('');
    const before = sheet.challenges;
    Object.assign(sheet, { heading: 'Friday', count: 49 });
    await sheet.ready;
    expect(status(sheet)).to.contain('from 1 to 48');
    sheet.count = '4';
    await sheet.ready;
    expect([sheet.challenges, textOf(find(sheet, 'h2'))]).to.deep.equal([before, 'Friday']);
  });

  it('shows progress on a long sheet', async () => {
    const sheet = await mountSheet('');
    Object.assign(sheet, { count: 48, startSize: 'many', difficulty: 'hard' });
    await statusBecomes(sheet, /Making challenge [2-9] of 48/);
    expect(find(sheet, 'progress').value).to.be.above(0);
  });

  it('keeps solutions out of sight until asked, then gives steps and figures', async () => {
    const sheet = await mountSheet('seed="a" difficulty="hard"');
    expect(find(sheet, '.solution').checkVisibility()).to.equal(false);
    await press(sheet, 'showSolutions');
    const [{ puzzle, solution }] = sheet.challenges;
    expect([...find(sheet, '.solution').querySelectorAll('li')].map(textOf)).to.deep.equal(
      solution.map(({ from, to }) => `${from} → ${to}`),
    );
    const { solutions, chance } = analyze(puzzle);
    const odds = Number((1 / chance).toPrecision(2)).toLocaleString('en');
    expect(find(sheet, '.solution').innerText)
      .to.contain(`${solutions} solution`)
      .and.contain(`1 game in ${odds}.`);
    sheet.solutions = 'none';
    await sheet.ready;
    expect([
      findAll(sheet, '.solution').length,
      actions(sheet).includes('hideSolutions'),
    ]).to.deep.equal([0, false]);
  });

  it('plays a challenge where it is pressed', async () => {
    const sheet = await mountSheet('seed="a" start-size="few"');
    await click(findAll(sheet, '.pick')[2]);
    const game = find(sheet, 'peg-solitaire');
    await game.ready;
    for (const { from, to } of sheet.challenges[2].solution) await clickHoles(game, from, to);
    expect(game.game.won).to.equal(true);
    await press(sheet, 'closeChallenge');
    expect(sheet.shadowRoot.activeElement.getAttribute('aria-label')).to.equal('Play challenge 3');
  });

  it('keeps a game while another challenge is open, and asks before a new sheet', async () => {
    const sheet = await mountSheet('seed="a" start-size="few"');
    const open = async (number) => {
      await press(sheet, `play-${number}`);
      await find(sheet, 'peg-solitaire').ready;
      return find(sheet, 'peg-solitaire');
    };
    const [{ from, to }] = sheet.challenges[0].solution;
    await clickHoles(await open(1), from, to);
    expect((await open(2)).game.pegsLeft).to.equal(6);
    await press(sheet, 'makeSheet');
    expect(status(sheet)).to.equal('Clear this unfinished run?');
    await press(sheet, 'confirmNo');
    expect((await open(1)).game.pegsLeft).to.equal(5);
  });

  it('saves a stand-alone SVG in which heading and seed stay text', async () => {
    const sheet = await mountSheet('');
    Object.assign(sheet, {
      heading: '<script>a()</script> & <!-- b -->\u0001',
      seed: ']]><img src=x>',
    });
    await sheet.ready;
    expect(findAll(sheet, 'script,img').length).to.equal(0);

    let link;
    HTMLAnchorElement.prototype.click = function () {
      link = { href: this.href, name: this.download };
    };
    await press(sheet, 'saveSvg');
    delete HTMLAnchorElement.prototype.click;
    const text = await (await fetch(link.href)).text();
    const drawing = new DOMParser().parseFromString(text, 'image/svg+xml');
    expect(link.name).to.equal('peg-solitaire-1.svg');
    expect(drawing.querySelectorAll('parsererror,script,img').length).to.equal(0);
    expect(drawing.title)
      .to.contain('<script>a()</script> & <!-- b -->')
      .and.contain(']]><img src=x>');
    expect(drawing.querySelectorAll('text').length).to.equal(33);
    expect(text.replace(/ data-puzzle=".*?"|<title>.*<\/title>/g, '')).to.equal(
      toSvg(sheet.challenges[0].puzzle),
    );
    const image = Object.assign(new Image(), { src: link.href });
    await until(() => image.complete);
    expect(image.naturalWidth).to.equal(400);
  });
});
