import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { englishIn, textsUnder } from '../support/english-left.js';
import { BUNDLE, useHostPages } from '../support/host-pages.js';
import { Widget } from '../support/host-widget.js';

const BAD_SETTINGS = [
  { puzzle: 'english:xxx' },
  { puzzle: 'square:xox:z9' },
  { board: 'sechseck' },
  { daily: 'morgen' },
  { vacancy: 'd4', board: 'european', daily: false, startSize: 'full' },
];

describe('no English is left', () => {
  const hosts = useHostPages();

  it('and the search for it finds some where there is', async () => {
    const texts = ['Seed: daily 2027-03-14', 'Das Brett english hat 7 Reihen'];
    assert.deepEqual(await englishIn(texts, 'de'), ['seed', 'daily', 'english']);
  });

  for (const language of ['de', 'fr', 'es', 'pt']) {
    it(`in a daily game, a sheet, their paper or their errors: ${language}`, async () => {
      const game = await hosts.widget({
        root: `lang="${language}"`,
        scripts: [BUNDLE, `/locales/${language}.js`],
        body: `<peg-solitaire daily start-size="few" controls="full"></peg-solitaire>
          <peg-solitaire-sheet daily count="2"></peg-solitaire-sheet>`,
      });
      const sheet = await Widget.find(game.frame, 'peg-solitaire-sheet');
      const texts = [];
      const read = async (widget, action = () => {}, ...args) => {
        await widget.run(action, ...args);
        await widget.run((element) => element.ready);
        texts.push(...(await widget.run(textsUnder)));
      };

      await read(game, (element) => element.requestHint());
      await game.win();
      for (const panel of ['jumpList', 'setup', 'records', 'howToPlay', 'solution']) {
        await game.press(panel);
        await read(game);
      }
      await read(game, (element) => element.restart());
      await game.press('showSolution');
      await read(game);
      for (const widget of [game, sheet]) {
        await read(widget, (element) => element.print());
        for (const settings of BAD_SETTINGS) {
          await read(
            widget,
            (element, bad) => void Object.assign(element, { puzzle: null, board: null }, bad),
            settings,
          );
        }
      }
      const { prints } = await game.probe();
      assert.equal(prints.length, 2);
      assert.deepEqual(
        await englishIn([...texts, ...prints.map(({ text }) => text)], language),
        [],
      );
    });
  }
});
