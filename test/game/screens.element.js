// What a player sees at the moments that matter: the first look, a chain, a dead end and a win.
import { expect } from '@open-wc/testing';
import { addDays } from '../../.build/src/core/dates.js';
import {
  actions,
  click,
  clickHoles,
  find,
  findAll,
  getStuck,
  isAsking,
  keys,
  mount,
  playOut,
  press,
  reload,
  setClock,
  status,
  statusInSight,
  textOf,
  winAtPar,
} from '../support/elements.js';

const DAILY = 'peg-solitaire-daily';
const CHAIN_OF_THREE = 'puzzle="square:xxoxoxoxo"';

const buttonsOn = (game, selector) =>
  findAll(game, `${selector} button`).map(({ dataset }) => dataset.action);

function inSight(element, selector) {
  return [element, element.player]
    .flatMap((one) => (one ? findAll(one, selector) : []))
    .filter((node) => !node.closest('.board') && node.getBoundingClientRect().width > 1);
}

describe('a first visit', () => {
  for (const tag of ['peg-solitaire', DAILY, 'peg-solitaire-course', 'peg-solitaire-practice']) {
    it(`has at most 28 words and 8 controls: ${tag}`, async () => {
      const element = await mount('', tag);
      const words = inSight(element, '*')
        .flatMap(({ childNodes }) => [...childNodes].filter((node) => node instanceof Text))
        .flatMap(({ data }) => data.match(/[\p{L}\d]+/gu) ?? []);
      expect(words.join(' '))
        .to.contain('Leave just one')
        .and.not.match(/\bpar\b/i);
      expect(words.length).to.be.at.most(28);
      expect(inSight(element, 'button').length).to.be.within(1, 8);
    });
  }

  it('tells of par and of a chain once each, when they first matter', async () => {
    for (const isFirst of [true, false]) {
      const game = await reload(CHAIN_OF_THREE);
      expect(!!find(game, '.intro')).to.equal(isFirst);
      await clickHoles(game, 'a1', 'c1');
      expect(/Par is/.test(statusInSight(game))).to.equal(isFirst);
      await clickHoles(game, 'e1');
      expect(/Same peg/.test(statusInSight(game))).to.equal(isFirst);
    }
  });

  it('answers a wrong tap by marking what can jump, and only speaks the hole', async () => {
    const game = await mount();
    await clickHoles(game, 'c1');
    expect(findAll(game, '.beckon')).to.have.length(4);
    expect(status(game)).to.contain('c1');
    expect(statusInSight(game)).to.contain('can jump').and.not.contain('c1');
  });

  it('offers Redo only while there is something to redo', async () => {
    const game = await mount();
    await playOut(game, 'd2-d4');
    expect(actions(game)).not.to.include('redo');
    await click(find(game, '.tally'));
    await keys('Control+z');
    expect(game.game.jumps).to.eql([]);
    await press(game, 'redo');
    expect([game.game.jumps.length, actions(game).includes('redo')]).to.eql([1, false]);
  });
});

describe('a chain', () => {
  it('leaves a trail and counts its jumps, as one move against par', async () => {
    const game = await mount(CHAIN_OF_THREE);
    await clickHoles(game, 'a1', 'c1', 'e1', 'g1');
    expect([textOf(find(game, '.count')), !!find(game, '.trail')]).to.eql(['×3', true]);
    expect([textOf(find(game, '.tally')), findAll(game, '.pips .made').length]).to.eql([
      '1 move · par 1',
      1,
    ]);
    expect(status(game)).to.contain('A chain of 3');
  });
});

describe('a dead end', () => {
  it('leads to Try again, with no question and no cost', async () => {
    const { player } = await mount('date="2026-12-13"', DAILY);
    await getStuck(player);
    expect(buttonsOn(player, '.actions')).to.eql(['tryAgain', 'whereWrong']);
    expect(find(player, '.primary').dataset.action).to.equal('tryAgain');
    await press(player, 'tryAgain');
    expect([isAsking(player), player.game.jumps]).to.eql([false, []]);
    await winAtPar(player);
    expect(player.game.stars).to.equal(3);
  });
});

describe('a win', () => {
  it('draws the route on the starting figure, beside two buttons at most', async () => {
    const game = await mount('puzzle="plus"');
    await winAtPar(game);
    expect(find(game, '.ghosts').getAttribute('d').match(/M/g)).to.have.length(9);
    expect(findAll(game, '.way .move')).to.have.length(game.game.moves);
    expect(buttonsOn(game, '[part=result] .actions')).to.eql(['playAgain', 'share']);
  });

  it('shows a daily’s streak with its week, and marks the seventh day', async () => {
    const cards = [];
    for (let day = 0; day < 7; day++) {
      setClock(`${addDays('2027-03-01', day)}T12:00Z`);
      const daily = await reload('board="triangle"', DAILY);
      await winAtPar(daily.player);
      await daily.ready;
      const [streak, kept] = [find(daily, '.streak b'), findAll(daily, '.week .kept')];
      expect([textOf(streak), kept.length]).to.eql([`${day + 1}`, day + 1]);
      cards.push(textOf(find(daily.player, '.headline')));
    }
    expect(cards.slice(-2)).to.eql(['Perfect!', 'What a streak!']);
  });
});
