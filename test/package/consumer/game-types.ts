import type { GameState, Jump, PegSolitaire } from 'peg-solitaire-element/game';

const game: PegSolitaire = document.createElement('peg-solitaire');
game.addEventListener('peg-jump', ({ detail }) => detail.jump satisfies Jump);
game.game satisfies GameState;

// @ts-expect-error This entry brings no sheet.
document.createElement('peg-solitaire-sheet').challenges;
