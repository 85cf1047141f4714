import { render } from 'lit';
import { Problem, asProblem } from '../../core/problem.js';
import { stepsStyles } from '../../game/coach/steps.js';
import type { PaperMaker, PrintingPart } from '../../game/parts.js';
import { PresenceController } from '../../platform/element/presence-controller.js';
import type { WidgetElement } from '../../platform/element/widget-element.js';
import { addEnglish } from '../../platform/language/registry.js';
import { paperOfGame, saveSvg } from './game-paper.js';
import { type PrintJob, printAlone } from './printer.js';
import { printTexts } from './texts.js';
import { paperView } from './view/pages.js';
import { paperStyles } from './view/styles.js';

addEnglish(printTexts);

/** Each element's latest printing, which lasts until its next or until the element leaves the page. */
const printings = new WeakMap<WidgetElement, AbortController>();

export const printingPart: PrintingPart = {
  styles: [paperStyles],
  view: paperView,
  saveSvg,
  async printGame(player) {
    const { game, element } = player;
    game.tell({ key: 'preparingPrint' });
    const problem = await print(element, (signal) => paperOfGame(player.deal!, signal));
    if (problem) player.explain(problem);
    else game.tell(undefined);
  },
  print,
};

/** Prints an element's paper, and nothing else of the page. Resolves to the reason if it cannot. */
async function print(element: WidgetElement, makePaper: PaperMaker): Promise<Problem | undefined> {
  const abort = (): void => printings.get(element)?.abort();
  if (!printings.has(element)) new PresenceController(element, { left: abort });
  abort();
  printings.set(element, new AbortController());
  const { signal } = printings.get(element)!;
  const { say, language } = element.translator;
  try {
    const paper = await makePaper(signal);
    const job: PrintJob = {
      title: paper.heading || say('heading'),
      language,
      css: `${stepsStyles}${paperStyles}`,
      fill(holder) {
        holder.className = 'paper';
        render(paperView(paper, say), holder);
      },
    };
    const isPrinted = await printAlone(element.ownerDocument, job, signal);
    return isPrinted ? undefined : new Problem('printBlocked');
  } catch (error) {
    return signal.aborted ? undefined : asProblem(error);
  }
}
