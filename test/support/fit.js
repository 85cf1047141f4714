import { expect } from '@open-wc/testing';
import { find, findAll } from './elements.js';

/** The smallest documented boxes, and a phone's under a site's header. */
export const SMALL_BOXES = [
  'width:640px;height:310px',
  'width:300px;height:540px',
  'width:390px;height:664px',
];

/** Nothing under the board scrolls, is cut off or lies over the board. */
export function expectToFit(player) {
  for (const box of findAll(player, '.frame, .tray')) {
    expect(box.scrollHeight, box.className).to.be.at.most(box.clientHeight + 1);
    expect(box.scrollWidth, box.className).to.be.at.most(box.clientWidth + 1);
  }
  const [board, below] = ['.board', '.below'].map((one) =>
    find(player, one).getBoundingClientRect(),
  );
  expect(board.bottom <= below.top + 1 || board.right <= below.left + 1).to.equal(true);
}
