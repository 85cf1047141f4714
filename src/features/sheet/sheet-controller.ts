import type { CSSResult, ReactiveController, TemplateResult } from 'lit';
import type { Problem } from '../../core/problem.js';
import { readChoice, readFreeText } from '../../core/setting-values.js';
import { MAX_COUNT_ON_SCREEN, readSheetRecipe } from '../../engine/sheets/sheet-recipe.js';
import { type Paper, type PrintingPart, parts } from '../../game/parts.js';
import type { PegSolitaire } from '../../game/peg-solitaire.js';
import { CLEAR_RUN, type Question } from '../../game/player/question.js';
import { readLinkAddress } from '../../platform/browser/addresses.js';
import { leadTo } from '../../platform/element/lead-to.js';
import { PresenceController } from '../../platform/element/presence-controller.js';
import type { Looks, WidgetController } from '../../platform/element/widget-element.js';
import type { Say } from '../../platform/language/translator.js';
import { watchStorage } from '../../platform/storage/browser-store.js';
import type { Action } from '../../platform/ui/buttons.js';
import { type QrCode, printableQrCode } from '../../platform/ui/qr-code.js';
import { runJob } from '../../platform/worker/runners.js';
import { Classwork } from './classwork/classwork.js';
import type { HandInForm } from './classwork/hand-in-form.js';
import type { SheetWork } from './classwork/sheet-work.js';
import type { PegSolitaireSheet } from './peg-solitaire-sheet.js';
import { SheetGames } from './sheet-games.js';
import { type PaperContent, type Sheet, SheetSession, contentOf } from './sheet-session.js';
import { NEXT_PUPIL } from './view/pupil-view.js';
import { type OpenChallenge, type SheetScreen, sheetView } from './view/sheet-view.js';

const NARROWEST_SCREEN_FOR_FORM = 480;

/** Joins a `<peg-solitaire-sheet>` to its session, and holds the games of its challenges. */
export class SheetController implements ReactiveController, WidgetController, SheetScreen {
  readonly session: SheetSession;
  showsSolutions = false;
  showsLargeQrCode = false;
  isForPupils = false;
  lastOpened = 0;
  /** On a phone the form would fill the first screen, so there it waits behind a button. */
  isFormFolded = innerWidth > 0 && innerWidth < NARROWEST_SCREEN_FOR_FORM;
  opened: (OpenChallenge & { game: PegSolitaire }) | undefined;
  readonly #host: PegSolitaireSheet;
  readonly #classwork = new Classwork(() => new SheetGames(this, () => this.#host.requestUpdate()));
  #drawn: { sheet: Sheet; content: PaperContent } | undefined;
  #allowsHints = true;
  #pupilsPage: { address: string; qrCode?: QrCode } = { address: '' };
  #layout: Pick<Paper, 'heading' | 'solutions' | 'perPage'> = { heading: '', solutions: true };
  /** What waits for the player's consent, as it clears a game, and the button that asked. */
  #question: (Question & { asker: string }) | undefined;
  #printProblem: Problem | undefined;

  constructor(host: PegSolitaireSheet) {
    this.#host = host;
    this.session = new SheetSession(
      {
        // The screen shows the paper itself.
        make: (recipe, options) => parts.printing.use(() => runJob('sheet', [recipe], options)),
        replacement: (recipe, onSheet, signal) =>
          runJob('replacement', [recipe, onSheet], { signal }),
      },
      {
        changed: () => this.#onChange(),
        made: ({ challenges }) => host.events.send('peg-sheet', { count: challenges.length }),
        failed: (problem) => this.#onProblem(problem),
      },
    );
    new PresenceController(host, {
      arrived: (signal) => {
        watchStorage(() => this.#classwork.store.isKept && host.requestUpdate(), signal);
        this.session.resume();
      },
      left: () => this.session.suspend(),
    });
    host.addController(this);
  }

  get loaded(): Promise<unknown>[] {
    return [this.session.loaded];
  }

  get mood(): string {
    const audience = this.isForPupils ? 'for-pupils' : '';
    return `${this.session.state.kind} ${audience} ${this.showsSolutions ? '' : 'covered'}`;
  }

  get partStyles(): readonly CSSResult[] {
    return this.printing.styles;
  }

  get printing(): PrintingPart {
    return parts.printing.now!;
  }

  get question(): Question | undefined {
    return this.#question;
  }

  get problem(): Problem | undefined {
    const { state } = this.session;
    return ('problem' in state && state.problem) || this.#printProblem;
  }

  get paper(): Paper | undefined {
    const { sheet, showsPageSheet } = this.session;
    if (!sheet) return undefined;
    if (this.#drawn?.sheet !== sheet) this.#drawn = { sheet, content: contentOf(sheet) };
    const qrCode = showsPageSheet ? this.#pupilsPage.qrCode : undefined;
    return { ...this.#drawn.content, ...this.#layout, qrCode };
  }

  get work(): SheetWork | undefined {
    const { sheet } = this.session;
    return sheet && this.#classwork.workOn(sheet);
  }

  /** Answers on paper are written with the holes' names. */
  get looks(): Looks {
    const { theme, look, labels, messages } = this.#host;
    return { theme, look, messages, labels: labels || (this.isForPupils ? undefined : 'on') };
  }

  get handInForm(): HandInForm {
    return this.#classwork.handInForm;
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
    this.#classwork.store.keep(readChoice('storage', host.storage, ['none', 'game']) === 'game');
    this.session.configure(readSheetRecipe(host, MAX_COUNT_ON_SCREEN));
  }

  fail(problem: Problem): void {
    this.session.fail(problem);
  }

  view(say: Say): TemplateResult {
    return sheetView(this, say);
  }

  hostUpdate(): void {
    if (this.work && this.#classwork.followPupil(this.work)) this.opened = undefined;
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
    void leadTo(this.#host, this.#question!.asker);
    this.#question = undefined;
  }

  toggleSolutions(): void {
    this.showsSolutions = !this.showsSolutions;
    if (this.showsSolutions) void leadTo(this.#host, '.solutions', 'start');
    else this.#host.requestUpdate();
  }

  async open(index: number, isPresented: boolean): Promise<void> {
    const game = this.#classwork.games.gameOf(this.session.sheet!.challenges[index], index);
    const wasPresented = this.opened?.isPresented;
    this.#question = undefined;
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

  onwardFrom(index: number): Action | undefined {
    const next = this.work?.nextAfter(index);
    if (next !== undefined) {
      return { label: 'nextChallenge', act: () => this.open(next, !!this.opened?.isPresented) };
    }
    return this.isForPupils ? { label: 'toHandIn', act: () => this.#leadToName() } : undefined;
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

  saveSvg(index: number): void {
    this.printing.saveSvg(this.paper!, index, this.#host.translator.say);
  }

  async print(): Promise<void> {
    const { paper } = this;
    this.#printProblem = paper && (await this.printing.print(this.#host, () => paper));
    this.#host.requestUpdate();
  }

  #leadToName(): void {
    this.opened = undefined;
    void leadTo(this.#host, '.hand-in input', 'center');
  }

  /** The dialog covers the page. Where the browser allows it, it takes the whole screen too. */
  #fillScreen(): void {
    const dialog = this.#host.renderRoot.querySelector('dialog')!;
    dialog.showModal();
    dialog.firstElementChild!.requestFullscreen?.().catch(() => undefined);
  }

  #afterConfirming(cleared: Sheet['challenges'], asker: string, proceed: () => void): void {
    if (!cleared.some((challenge) => this.#classwork.games.isUnderWay(challenge))) return proceed();
    this.#ask(CLEAR_RUN, asker, proceed);
  }

  #ask(texts: Omit<Question, 'proceed'>, asker: string, proceed: () => void): void {
    this.#question = { ...texts, proceed, asker };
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
    const isStillThere = challenge && this.#classwork.games.isGameOf(challenge, this.opened!.game);
    if (!isStillThere) this.opened = undefined;
    if (state.kind === 'making') {
      this.showsSolutions = false;
      this.lastOpened = 0;
    }
    this.#question = undefined;
    this.#printProblem = undefined;
    this.#host.requestUpdate();
  }
}
