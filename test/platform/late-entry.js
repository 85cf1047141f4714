// An entry that loads every part of the game, and every other element, only when it is needed.
import { FORMATS } from '../../src/entries/formats.js';
import { PegSolitaire } from '../../src/game/element/peg-solitaire.js';
import { parts } from '../../src/game/parts/parts.js';

parts.formats.provide(FORMATS);
parts.transfer.provideLater(
  async () => (await import('../../src/features/transfer/transfer.js')).transferPart,
);
parts.solver.provideLater(
  async () => (await import('../../src/entries/parts/solver.js')).solverPart,
);
parts.readers.provideLater(
  async () => (await import('../../src/entries/parts/readers.js')).readersPart,
);
parts.menu.provideLater(async () => (await import('../../src/features/menu/menu.js')).menuPart);
parts.editor.provideLater(
  async () => (await import('../../src/features/editor/editor.js')).editorPart,
);
parts.printing.provideLater(
  async () => (await import('../../src/features/print/printing.js')).printingPart,
);
customElements.define('peg-solitaire', PegSolitaire);

const OTHERS = {
  'peg-solitaire-daily': () => import('../../src/features/daily/peg-solitaire-daily.js'),
  'peg-solitaire-course': () => import('../../src/features/course/peg-solitaire-course.js'),
  'peg-solitaire-sheet': () => import('../../src/features/sheet/peg-solitaire-sheet.js'),
};
for (const [tag, load] of Object.entries(OTHERS)) {
  if (!document.querySelector(tag)) continue;
  load().then((module) => customElements.define(tag, Object.values(module)[0]));
}
