import { expect, fixture } from '@open-wc/testing';
import {
  find,
  findAll,
  holeLabel,
  listen,
  mount,
  playOut,
  press,
  status,
  statusBecomes,
  textOf,
  typeInto,
} from '../support/elements.js';

const LANGUAGES = ['de', 'fr', 'es', 'pt'];

describe('languages', () => {
  it('take effect when their script arrives after the widget’s', async () => {
    const game = await mount('lang="de-AT"');
    await playOut(game, 'd2-d4');
    expect(status(game)).to.contain('d2 over d3 to d4, 31 pegs left.');
    expect(find(game, '.frame').lang).to.equal('en');
    document.head.append(
      Object.assign(document.createElement('script'), { src: '/dist/locales/de.js' }),
    );
    await statusBecomes(game, /d2 über d3 nach d4, 31 Steine übrig/);
    expect([holeLabel(game, 'f3'), find(game, '.frame').lang]).to.deep.equal([
      'f3, Stein, 1 Sprung',
      'de-AT',
    ]);
  });

  describe('once loaded as modules', () => {
    before(() =>
      Promise.all(LANGUAGES.map((language) => import(`../../dist/locales/${language}.js`))),
    );

    it('follow the nearest lang, through shadow roots and as it changes', async () => {
      const page = await fixture('<div lang="fr"><p></p></div>');
      const root = page.firstChild.attachShadow({ mode: 'open' });
      root.innerHTML = '<peg-solitaire></peg-solitaire>';
      const game = root.firstChild;
      await game.ready;
      await playOut(game, 'd2-d4');
      for (const [lang, text] of [
        ['fr', /31 pions restants/],
        ['ES', /quedan 31 fichas/],
        ['pt_BR', /restam 31 peças/],
        ['fi', /31 pegs/],
        ['de', /31 Steine/],
        ['not a tag', /31 pegs/],
      ]) {
        page.lang = lang;
        await statusBecomes(game, text);
      }
    });

    it('reach plurals, typed answers, errors and the sheet', async () => {
      const game = await mount('lang="es" puzzle="square:xxo"');
      await press(game, 'solution');
      await typeInto(find(game, 'textarea'), 'c1-a1');
      await press(game, 'checkSolution');
      expect(status(game)).to.equal('Salto 1: No hay ficha en c1.');
      await playOut(game);
      expect(status(game)).to.contain('queda 1 ficha.');
      expect(textOf(find(game, '.score'))).to.match(/^1 \p{L}+$/u);
      const events = listen(game);
      game.hints = 'sí';
      await game.ready;
      expect(events[0].detail.message).to.contain('no puede ser');
      expect(textOf(find(await mount('lang="de"', 'peg-solitaire-sheet'), 'h3'))).to.equal(
        'Aufgabe 1 10 Steine',
      );
    });

    for (const language of LANGUAGES) {
      it(`fit 280 px in ${language}`, async () => {
        const game = await mount(`lang="${language}" style="width:280px" seed="a"`);
        for (const tab of ['menu', 'howToPlay', 'setup', 'solution', 'jumpList', 'records']) {
          await press(game, tab);
          const { right } = game.getBoundingClientRect();
          const spilling = findAll(game, '.below :is(button,label,p)').filter(
            (node) =>
              node.getBoundingClientRect().right > right || node.scrollWidth > node.clientWidth + 1,
          );
          expect(spilling.map(textOf)).to.deep.equal([]);
        }
      });
    }
  });

  it('give way to `messages`, which stay text and take the page’s plurals', async () => {
    const game = await mount('lang="pl" board="triangle" style="width:280px"');
    game.messages = {
      undo: '<b>Cofnij</b>',
      redo: 7,
      hint: 'Podpowiedź'.repeat(5),
      pegsLeft: { few: '{count} pionki', many: '{count} pionków', other: '{count}' },
    };
    await playOut(game, '4-1');
    await playOut(game, '6-4');
    game.undo();
    await game.updateComplete;
    expect(findAll(game, '[part=toolbar] button').slice(0, 2).map(textOf)).to.deep.equal([
      '<b>Cofnij</b>',
      'Redo',
    ]);
    expect(status(game)).to.contain('13 pionków');
    expect(game.scrollWidth).to.equal(280);
  });
});
