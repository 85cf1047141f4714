import { expect } from '@open-wc/testing';
import { actions, find, mount, playOut, press, statusBecomes, until } from '../support/elements.js';

const SIX = 'english:xxx/xxx/ooooooo/ooxoooo/ooooooo/ooo/ooo:c4';
const CROSS_AT_PAR = 'd3-b3 d5-d3 e3-c3 b3-d3 d2-d4';
const TEXT = `Peg solitaire · Cross
★★★ 5 moves · par 5 · without help
🟢🟢🟢🟢🟢
https://example.org/pegs`;

const stub = (name, value) => Object.defineProperty(navigator, name, { value, configurable: true });
const refuse = (name) => () => Promise.reject(new DOMException('', name));
const { matchMedia } = window;
const useTouchScreen = () =>
  (window.matchMedia = (query) => matchMedia(query === '(pointer: coarse)' ? 'all' : query));

describe('Share', () => {
  let game;
  let sent;
  beforeEach(async () => {
    sent = [];
    game = await mount('puzzle="cross" share-url="https://example.org/pegs"');
    await playOut(game, CROSS_AT_PAR);
    stub('clipboard', { writeText: async (text) => sent.push(['clipboard', text]) });
    stub('share', async ({ text }) => sent.push(['sheet', text]));
    await pictureComes();
  });
  afterEach(() => {
    delete navigator.share;
    delete navigator.clipboard;
    window.matchMedia = matchMedia;
    document.querySelector('[rel=canonical]')?.remove();
  });

  async function share() {
    await press(game, 'share');
    await until(() => sent.length || find(game, '.by-hand'));
    return sent.pop();
  }

  /** Share does not wait for the picture. */
  const pictureComes = () => until(async () => /🟢|🔶/u.test((await share())[1]));

  it('copies on a desktop, and says so', async () => {
    expect(await share()).to.deep.equal(['clipboard', TEXT]);
    await statusBecomes(game, /copied/);
  });

  it('opens the share sheet on a phone, and copies where that is refused', async () => {
    useTouchScreen();
    expect(await share()).to.deep.equal(['sheet', TEXT]);
    stub('share', refuse('NotAllowedError'));
    expect(await share()).to.deep.equal(['clipboard', TEXT]);
  });

  for (const [when, obstruct] of Object.entries({
    'both are blocked': () => ['share', 'clipboard'].forEach((name) => stub(name, undefined)),
    'the sheet has taken nothing': () => useTouchScreen() && stub('share', refuse('AbortError')),
  })) {
    it(`shows the text, selected, where ${when}`, async () => {
      obstruct();
      expect(await share()).to.equal(undefined);
      const { value, selectionStart, selectionEnd } = game.shadowRoot.activeElement;
      expect(value.slice(selectionStart, selectionEnd)).to.equal(TEXT);
    });
  }

  it('shows slow jumps and help, and gives the page’s canonical link', async () => {
    document.head.insertAdjacentHTML('beforeend', '<link rel="canonical" href="/?p=7">');
    game = await mount(`puzzle="${SIX}"`);
    await game.requestHint();
    await playOut(game, 'c1-c3 d1-d3 e1-e3 c4-c2 e3-c3 c2-c4');
    await pictureComes();
    const [, score, picture, address] = (await share())[1].split('\n');
    expect(score).to.equal('★☆☆ 6 moves · par 4 · with help 💡');
    expect(picture)
      .to.match(/^[🟢🔶]{6}$/u)
      .and.contain('🔶');
    expect(address).to.equal(`${location.origin}/?p=7`);
  });

  it('is not there with share-url="none"', async () => {
    game.shareUrl = 'none';
    await game.ready;
    expect(actions(game)).not.to.include('share');
  });
});
