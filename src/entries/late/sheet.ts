import { printingPart } from '../../features/print/printing.js';
import { PegSolitaireSheet } from '../../features/sheet/peg-solitaire-sheet.js';
import { parts } from '../../game/parts/parts.js';
import { define } from '../../platform/element/define.js';
import { solverPart } from '../parts/solver.js';
import { start as startGame } from './game.js';

export function start(): void {
  // A sheet is made by the worker and drawn as it is printed, so those come with it.
  parts.printing.provide(printingPart);
  parts.solver.provide(solverPart);
  startGame();
  define('peg-solitaire-sheet', PegSolitaireSheet);
}
