import type { CSSResult, TemplateResult } from 'lit';
import type { Problem } from '../core/problem.js';
import type { Position } from '../core/rules/position.js';
import type { SheetChallenge } from '../engine/sheets/key-facts.js';
import type { WidgetElement } from '../platform/element/widget-element.js';
import type { Say } from '../platform/language/translator.js';
import { Late } from '../platform/late.js';
import type { Formats } from '../platform/storage/progress-data.js';
import type { QrCode } from '../platform/ui/qr-code.js';
import type { Mode } from './player/mode.js';
import type { Player } from './player/player.js';

/**
 * What a first board can be shown without. The game cannot import a feature, so for those it names
 * an interface, and `entries/game.ts` hands in the code behind it.
 */
export const parts = {
  par: new Late(() => import('./coach/par.js')),
  coach: new Late(() => import('./coach/coach.js')),
  typedAnswers: new Late(() => import('./coach/typed-answer.js')),
  result: new Late(() => import('./result/card.js')),
  /** Reads typed puzzles, and checks that a chosen vacancy or goal can be won. */
  readers: new Late(() => import('../engine/settings.js')),
  menu: new Late<Styled & { open(player: Player, panel: 'menu' | 'howToPlay' | 'setup'): void }>(),
  /** With no position, it opens on pegs that were tapped in over this puzzle, if there are any. */
  editor: new Late<{ open(player: Player, position?: Position): void }>(),
  review: new Late<Styled & Record<Study, (player: Player) => Mode>>(),
  printing: new Late<PrintingPart>(),
  /** With a link, it opens on what that brings. With an empty one, it asks for one. */
  transfer: new Late<Styled & { open(player: Player, link?: string): void }>(),
  /** These must be there at once, as `progress` is read without waiting. */
  formats: new Late<Formats>(),
};

interface Styled {
  readonly styles: readonly CSSResult[];
}

/** The review of a run that has ended, the reason why a game is lost, or a run with an aim. */
export type Study = 'review' | 'whyLost' | 'aim';

export interface PrintingPart extends Styled {
  /** The paper as it is printed, for an element that also shows it. */
  view(paper: Paper, say: Say, onScreen: OnScreen): TemplateResult;
  printGame(player: Player): Promise<void>;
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
