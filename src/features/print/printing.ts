import type { PrintingPart } from '../../game/parts.js';
import type { WidgetElement } from '../../platform/element/widget-element.js';
import { addEnglish } from '../../platform/language/registry.js';
import { paperOfGame } from './game-paper.js';
import { PrintController } from './print-controller.js';
import { saveSvg } from './save-svg.js';
import { printTexts } from './texts.js';
import { paperView } from './view/paper-view.js';
import { paperStyles } from './view/styles.js';

addEnglish(printTexts);

const printers = new WeakMap<WidgetElement, PrintController>();

export const printingPart: PrintingPart = {
  styles: [paperStyles],
  view: paperView,
  saveSvg,
  async printGame(player) {
    const { game, element } = player;
    game.tell({ key: 'preparingPrint' });
    const problem = await printingPart.print(element, (signal) =>
      paperOfGame(player.deal!, signal),
    );
    if (problem) player.explain(problem);
    else game.tell(undefined);
  },
  print(element, makePaper) {
    if (!printers.has(element)) printers.set(element, new PrintController(element));
    return printers.get(element)!.print(makePaper, element.translator);
  },
};
