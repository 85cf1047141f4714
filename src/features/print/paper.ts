import { type TemplateResult, html, nothing } from 'lit';
import type { SheetChallenge } from '../../engine/sheets/key-facts.js';
import type { Say } from '../../platform/language/translator.js';
import { keyView } from './view/key.js';
import { pagesView } from './view/pages.js';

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

/** The sheet as it is printed. On screen, each start also has its controls. */
export function paperView(paper: Paper, say: Say, onScreen?: OnScreen): TemplateResult {
  return html`${pagesView(paper, say, onScreen)}${paper.solutions ? keyView(paper, say) : nothing}`;
}
