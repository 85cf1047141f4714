import type { CSSResult, TemplateResult } from 'lit';
import type { Problem } from '../../core/problem.js';
import type { SheetChallenge } from '../../engine/sheets/key-facts.js';
import type { WidgetElement } from '../../platform/element/widget-element.js';
import type { Say } from '../../platform/language/translator.js';
import type { QrCode } from '../../platform/ui/qr-code.js';
import type { ActiveGameView } from '../owners/dealer.js';

export interface PrintingPart {
  readonly styles: CSSResult;
  /** The paper as it is printed, for an element that also shows it. */
  view(paper: Paper, say: Say, onScreen: OnScreen): TemplateResult;
  paperOfGame(active: ActiveGameView, signal: AbortSignal): Paper | Promise<Paper>;
  /** Prints nothing else of the page. Resolves to the reason if that could not be done. */
  print(element: WidgetElement, makePaper: PaperMaker): Promise<Problem | undefined>;
  /** Downloads one challenge as a stand-alone drawing. */
  saveSvg(paper: Paper, index: number, say: Say): void;
}

export type PaperMaker = (signal: AbortSignal) => Paper | Promise<Paper>;

export interface PaperChallenge extends SheetChallenge {
  /** An author's own, from `puzzles`. */
  title?: string;
  text?: string;
}

export interface Paper {
  challenges: readonly PaperChallenge[];
  heading: string;
  seed: string | null;
  /** What makes the whole sheet again. */
  code: string | null;
  solutions: boolean;
  /** Of the page on which pupils play this sheet. */
  qrCode?: QrCode;
  /** The most challenges on a page; 4 if absent. */
  perPage?: 1 | 2 | 4;
  /** The number of the first challenge, where that is not 1. */
  firstNumber?: number;
}

/** What the screen adds to the paper. */
export interface OnScreen {
  opened: number | undefined;
  controls(index: number): TemplateResult;
}
