// The game as the loader gets it: all that a board can be shown without is fetched later.
import './parts.js';
import { PegSolitaire } from '../../game/element/peg-solitaire.js';
import { parts } from '../../game/parts/parts.js';
import { define } from '../../platform/element/define.js';
import { FORMATS } from '../formats.js';

parts.formats.provide(FORMATS);

// Once a board is up, what play needs next is fetched, so that it goes on with no network.
PegSolitaire.addInitializer(async (game) => {
  await game.updateComplete;
  await (game as PegSolitaire).ready;
  parts.solver.prefetch();
  parts.menu.prefetch();
});

export function start(): void {
  define('peg-solitaire', PegSolitaire);
}
