import type { CSSResult, ReactiveController, TemplateResult } from 'lit';
import type { Problem } from '../../core/problem.js';
import { readChoice, readFreeText } from '../../core/setting-values.js';
import type { Challenge } from '../../engine/generator/challenge.js';
import { MAX_COUNT_ON_SCREEN, readSheetRecipe } from '../../engine/sheets/sheet-recipe.js';
import { type Paper, type PrintingPart, parts } from '../../game/parts.js';
import type { PegSolitaire } from '../../game/peg-solitaire.js';
import { CLEAR_RUN, type Question } from '../../game/player/question.js';
import { readLinkAddress } from '../../platform/browser/addresses.js';
import { leadTo } from '../../platform/element/lead-to.js';
import { PresenceController } from '../../platform/element/presence-controller.js';
import type { Looks, WidgetController } from '../../platform/element/widget-element.js';
import type { Say } from '../../platform/language/translator.js';
import { browserStore, watchStorage } from '../../platform/storage/browser-store.js';
import { ElementStore } from '../../platform/storage/element-store.js';
import type { Action } from '../../platform/ui/buttons.js';
import { type QrCode, printableQrCode } from '../../platform/ui/qr-code.js';
import { challengeGame } from './challenge-game.js';
import { HandInForm } from './classwork/hand-in-form.js';
import { SheetWork } from './classwork/sheet-work.js';
import type { PegSolitaireSheet } from './peg-solitaire-sheet.js';
import { type PaperContent, type Sheet, SheetSession, contentOf } from './sheet-session.js';
import { NEXT_PUPIL } from './view/pupil-view.js';
import { sheetView } from './view/sheet-view.js';

const NARROWEST_SCREEN_FOR_FORM = 480;

/** Joins a `<peg-solitaire-sheet>` to its session, and holds the games of its challenges. */
export class SheetController implements ReactiveController, WidgetController {
  readonly session: SheetSession;
  showsSolutions = false;
  showsLargeQrCode = false;
  isForPupils = false;
  /** Present goes on from this challenge. */
  lastOpened = 0;
  /** On a phone the form would fill the first screen, so there it waits behind a button. */
  isFormFolded = innerWidth > 0 && innerWidth < NARROWEST_SCREEN_FOR_FORM;
  /** A presented challenge fills the screen. Any other stands in its place on the sheet. */
  opened: { index: number; game: PegSolitaire; isPresented: boolean } | undefined;
  /** What waits for the player's consent, as it clears a game, and the button that asked. */
  question: (Question & { asker: string }) | undefined;
  handInForm = new HandInForm();
  readonly #host: PegSolitaireSheet;
  readonly #store = new ElementStore(browserStore);
  /** Each challenge that has been opened keeps its game, so that opening another loses nothing. */
  #games = new WeakMap<Challenge, PegSolitaire>();
  /** When the present pupil started. */
  #clearedAt = 0;
  readonly #made = new WeakMap<Sheet, { content: PaperContent; work: SheetWork }>();
  #allowsHints = true;
  #pupilsPage: { address: string; qrCode?: QrCode } = { address: '' };
  #layout: Pick<Paper, 'heading' | 'solutions' | 'perPage'> = { heading: '', solutions: true };
  #printProblem: Problem | undefined;

  constructor(host: PegSolitaireSheet) {
    this.#host = host;
    this.session = new SheetSession({
      changed: () => this.#onChange(),
      made: ({ challenges }) => host.events.send('peg-sheet', { count: challenges.length }),
      failed: (problem) => this.#onProblem(problem),
    });
    new PresenceController(host, {
      arrived: (signal) => {
        watchStorage(() => this.#store.isKept && host.requestUpdate(), signal);
        this.session.loading.resume();
      },
      left: () => this.session.loading.suspend(),
    });
    host.addController(this);
  }

  get loaded(): Promise<unknown>[] {
    return [this.session.loading.settled];
  }

  get mood(): string {
    const audience = this.isForPupils ? 'for-pupils' : '';
    const making = this.session.state.kind === 'making' ? 'making' : '';
    return `${making} ${audience} ${this.showsSolutions ? '' : 'covered'}`;
  }

  get partStyles(): readonly CSSResult[] {
    return this.printing.styles;
  }

  /** It has come whenever there is a paper. */
  get printing(): PrintingPart {
    return parts.printing.now!;
  }

  get problem(): Problem | undefined {
    const { state } = this.session;
    return ('problem' in state && state.problem) || this.#printProblem;
  }

  get paper(): Paper | undefined {
    const { sheet, showsPageSheet } = this.session;
    if (!sheet) return undefined;
    const qrCode = showsPageSheet ? this.#pupilsPage.qrCode : undefined;
    return { ...this.#partsOf(sheet).content, ...this.#layout, qrCode };
  }

  get work(): SheetWork | undefined {
    const { sheet } = this.session;
    return sheet && this.#partsOf(sheet).work;
  }

  /** Answers on paper are written with the holes' names. */
  get looks(): Looks {
    const { theme, look, labels, messages } = this.#host;
    return { theme, look, messages, labels: labels || (this.isForPupils ? undefined : 'on') };
  }

  configure(): void {
    const host = this.#host;
    const perPage = readChoice('per-page', host.perPage, ['4', '2', '1']) ?? '4';
    const address = readLinkAddress('share-url', host.shareUrl);
    this.isForPupils = readChoice('controls', host.controls, ['full', 'play']) === 'play';
    this.#allowsHints = readChoice('solutions', host.solutions, ['page', 'none']) !== 'none';
    this.#layout = {
      heading: readFreeText('heading', host.heading),
      solutions: this.#allowsHints && !this.isForPupils,
      perPage: Number(perPage) as Paper['perPage'],
    };
    if (address !== this.#pupilsPage.address) {
      this.#pupilsPage = { address, qrCode: address ? printableQrCode(address) : undefined };
    }
    this.#store.keep(readChoice('storage', host.storage, ['none', 'game']) === 'game');
    this.session.configure(readSheetRecipe(host, MAX_COUNT_ON_SCREEN));
  }

  fail(problem: Problem): void {
    this.session.fail(problem);
  }

  view(say: Say): TemplateResult {
    return sheetView(this, say);
  }

  hostUpdate(): void {
    const clearedAt = this.work?.clearedAt ?? this.#clearedAt;
    // The next pupil has started, here or in another tab, and must find nothing of the last.
    if (clearedAt !== this.#clearedAt) {
      this.#clearedAt = clearedAt;
      this.#games = new WeakMap();
      this.handInForm = new HandInForm();
      this.opened = undefined;
    }
    this.opened?.game.dealer.offerHints(this.#allowsHints ? 'ask' : 'off');
    this.opened?.game.requestUpdate();
  }

  unfoldForm(): void {
    this.isFormFolded = false;
    void leadTo(this.#host, '.fields select');
  }

  makeSheet(): void {
    const challenges = this.session.lastSheet?.challenges ?? [];
    this.#afterConfirming(challenges, '[data-action=makeSheet]', () => this.session.makeChosen());
  }

  replace(index: number): void {
    const challenges = [this.session.sheet!.challenges[index]];
    const asker = `[data-action=replace-${index + 1}]`;
    this.#afterConfirming(challenges, asker, () => this.session.replace(index));
  }

  backToLastSheet(): void {
    this.session.backToLastSheet();
    void leadTo(this.#host, '[data-action=makeSheet]');
  }

  closeQuestion(): void {
    void leadTo(this.#host, this.question!.asker);
    this.question = undefined;
  }

  toggleSolutions(): void {
    this.showsSolutions = !this.showsSolutions;
    if (this.showsSolutions) void leadTo(this.#host, '.solutions', 'start');
    else this.#host.requestUpdate();
  }

  async open(index: number, isPresented: boolean): Promise<void> {
    const challenge = this.session.sheet!.challenges[index];
    const game =
      this.#games.get(challenge) ?? challengeGame(this, index, () => this.#host.requestUpdate());
    this.#games.set(challenge, game);
    const wasPresented = this.opened?.isPresented;
    this.question = undefined;
    this.opened = { index, game, isPresented };
    this.lastOpened = index;
    this.#host.requestUpdate();
    await this.#host.updateComplete;
    if (isPresented) return wasPresented ? undefined : this.#fillScreen();
    await game.ready;
    game.focus();
    // Where there is no room for its caption too, the game comes first.
    for (const part of [game.closest('.start'), game]) part?.scrollIntoView({ block: 'nearest' });
  }

  close(): void {
    if (!this.opened) return;
    const { index, isPresented } = this.opened;
    this.opened = undefined;
    this.showsLargeQrCode = false;
    void leadTo(this.#host, `[data-action=${isPresented ? 'present' : `play-${index + 1}`}]`);
  }

  /** The step from a challenge's result. */
  onwardFrom(index: number): Action | undefined {
    const next = this.work?.nextAfter(index);
    if (next !== undefined) {
      return { label: 'nextChallenge', act: () => this.open(next, !!this.opened?.isPresented) };
    }
    const leadToName = (): void => {
      this.opened = undefined;
      void leadTo(this.#host, '.hand-in input', 'center');
    };
    return this.isForPupils ? { label: 'toHandIn', act: leadToName } : undefined;
  }

  toggleQrCode(): void {
    this.showsLargeQrCode = !this.showsLargeQrCode;
    this.#host.requestUpdate();
  }

  typeName(name: string): void {
    this.work!.rename(name);
    this.#host.requestUpdate();
  }

  claimWork(): void {
    this.work!.claim();
    void leadTo(this.#host, '.pick');
  }

  async handIn(): Promise<void> {
    const detail = await this.handInForm.handIn(this.paper!.code!, this.work!);
    if (!detail) return leadTo(this.#host, '.hand-in input');
    this.#host.events.send('peg-hand-in', detail);
    await leadTo(this.#host, '.hand-in');
  }

  nextPupil(): void {
    this.#ask(NEXT_PUPIL, '[data-action=nextPupil]', () => {
      this.work!.startAfresh();
      void leadTo(this.#host, '.pick', 'center');
    });
  }

  async print(): Promise<void> {
    const { paper } = this;
    this.#printProblem = paper && (await this.printing.print(this.#host, () => paper));
    this.#host.requestUpdate();
  }

  #partsOf(sheet: Sheet): { content: PaperContent; work: SheetWork } {
    if (!this.#made.has(sheet)) {
      this.#made.set(sheet, { content: contentOf(sheet), work: new SheetWork(this.#store, sheet) });
    }
    return this.#made.get(sheet)!;
  }

  /** The dialog covers the page. Where the browser allows it, it takes the whole screen too. */
  #fillScreen(): void {
    const dialog = this.#host.renderRoot.querySelector('dialog')!;
    dialog.showModal();
    dialog.firstElementChild!.requestFullscreen?.().catch(() => undefined);
  }

  #afterConfirming(cleared: Sheet['challenges'], asker: string, proceed: () => void): void {
    if (!cleared.some((challenge) => this.#games.get(challenge)?.canUndo)) return proceed();
    this.#ask(CLEAR_RUN, asker, proceed);
  }

  #ask(texts: Omit<Question, 'proceed'>, asker: string, proceed: () => void): void {
    this.question = { ...texts, proceed, asker };
    void leadTo(this.#host, '[data-action=confirmNo]');
  }

  #onProblem(problem: Problem): void {
    this.#host.report(problem);
    // Only Replace fails and leaves the sheet on show. Its button may be far below the message.
    if (this.session.sheet) void leadTo(this.#host, '[part=status]');
  }

  #onChange(): void {
    const { sheet, state } = this.session;
    const challenge = this.opened && sheet?.challenges[this.opened.index];
    if (!challenge || this.#games.get(challenge) !== this.opened!.game) this.opened = undefined;
    if (state.kind === 'making') {
      this.showsSolutions = false;
      this.lastOpened = 0;
    }
    this.question = undefined;
    this.#printProblem = undefined;
    this.#host.requestUpdate();
  }
}
