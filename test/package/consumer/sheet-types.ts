import type { PegSolitaireSheet } from 'peg-solitaire-element/sheet';

const sheet: PegSolitaireSheet = document.createElement('peg-solitaire-sheet');
sheet.addEventListener('peg-sheet', ({ detail }) => detail.count satisfies number);

// The game that a sheet holds comes with it.
document.createElement('peg-solitaire').game.pegsLeft satisfies number;
