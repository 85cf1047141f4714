import { type ReactiveElement, render } from 'lit';
import { Problem, asProblem } from '../../core/problem.js';
import { stepsStyles } from '../../game/coach/steps.js';
import type { PaperMaker, PrintingPart } from '../../game/parts.js';
import { PresenceController } from '../../platform/element/presence-controller.js';
import type { WidgetElement } from '../../platform/element/widget-element.js';
import { addEnglish } from '../../platform/language/registry.js';
import type { Translator } from '../../platform/language/translator.js';
import { paperOfGame, saveSvg } from './game-paper.js';
import { type PrintJob, printAlone } from './printer.js';
import { printTexts } from './texts.js';
import { paperView } from './view/pages.js';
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

/** Prints an element's paper, and nothing else of the page. */
class PrintController {
  readonly #host: ReactiveElement;
  #printing: AbortController | undefined;

  constructor(host: ReactiveElement) {
    this.#host = host;
    new PresenceController(host, { left: () => this.#printing?.abort() });
  }

  /** Resolves to the reason if the paper could not be made or printed. */
  async print(makePaper: PaperMaker, { say, language }: Translator): Promise<Problem | undefined> {
    this.#printing?.abort();
    this.#printing = new AbortController();
    const { signal } = this.#printing;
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
      const isPrinted = await printAlone(this.#host.ownerDocument, job, signal);
      return isPrinted ? undefined : new Problem('printBlocked');
    } catch (error) {
      return signal.aborted ? undefined : asProblem(error);
    }
  }
}
