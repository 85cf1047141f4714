import { formatCode } from '../../core/rules/code.js';
import type { Position } from '../../core/rules/position.js';
import type { Recipe } from '../../engine/recipe.js';
import type { Late } from '../../platform/late.js';
import type { GameView } from '../model/play-state.js';
import type { BoardMode } from '../parts/board-mode.js';
import type { EditedGame } from '../parts/editor.js';
import type { Menu } from '../parts/menu.js';
import { parts } from '../parts.js';
import type { StudiedGame } from '../parts/review.js';
import type { MovableProgress, Transfer } from '../parts/transfer.js';
import type { Session } from '../owners/dealer.js';

/** A mode lasts for as long as the game that it was made for, and the settings that offer it. */
interface OpenMode {
  readonly game: GameView;
  readonly mode: BoardMode;
  isOffered(): boolean;
}

/** What stands around a game without belonging to it: its panels, and a mode that has its board. */
export class Controls {
  #menu: Menu | undefined;
  #transfer: Transfer | undefined;
  /** The last game under which a draft was looked for. */
  #followed: GameView | undefined;
  /** The last game whose start was explained. */
  #explained: GameView | undefined;
  #mode: OpenMode | undefined;
  readonly #session: Session;
  readonly #progress: MovableProgress;
  readonly #changed: () => void;

  constructor(session: Session, progress: MovableProgress, changed: () => void) {
    this.#session = session;
    this.#progress = progress;
    this.#changed = changed;
  }

  /** Absent until it is first opened. */
  get menu(): Menu | undefined {
    return this.#menu;
  }

  get transfer(): Transfer | undefined {
    return this.#transfer;
  }

  /** Something that is the same for as long as one panel stays open. */
  get panel(): unknown {
    return this.#transfer ?? this.#menu?.panel;
  }

  get isMenuOpen(): boolean {
    return this.#menu?.panel === 'menu';
  }

  /** What has the board in place of the game, if anything has. */
  get mode(): BoardMode | undefined {
    return this.#mode?.mode;
  }

  openMenu(panel: 'menu' | 'setup'): Promise<void> {
    return this.#use(parts.menu, ({ create }) => {
      this.#menu ??= create(this.#session, this.#changed);
      this.#closeTransfer();
      this.#menu.open(panel);
    });
  }

  closeMenu(): void {
    this.#menu?.open();
  }

  closePanel(): void {
    this.closeMenu();
    this.#closeTransfer();
  }

  /** Opens "Move my progress", on what a link brings if there is one. */
  openTransfer(address: () => string, link?: string): Promise<void> {
    const puzzle = formatCode(this.#session.shown!.game.state.run.start);
    const panel = { address, puzzle, changed: this.#changed, close: () => this.#closeTransfer() };
    return this.#use(parts.transfer, ({ create }) => {
      this.closeMenu();
      this.#transfer = create(this.#progress, panel, link);
      this.#changed();
    });
  }

  /** Opens the editor on a position, or on what was tapped in on that board and not yet played. */
  edit(position: Position): Promise<void> {
    const session = this.#session;
    const { game } = session.shown!;
    const { drafts } = session;
    const { board } = position;
    const giveUp = (then: () => void) => (): void => {
      drafts.drop(board);
      then();
    };
    const leave = giveUp(() => this.leaveMode());
    const afterAsking = (proceed: () => void): void =>
      drafts.on(board)?.pegs ? session.askFirst('dropDraft', proceed) : proceed();
    const edited: EditedGame = {
      changed: (draft) => {
        session.dismissConfirmation();
        drafts.keep(draft, formatCode(game.state.run.start));
        this.#changed();
      },
      replacePegs: afterAsking,
      leave: () => afterAsking(leave),
      play: (puzzle) =>
        session.afterConfirming(giveUp(() => session.choose({ type: 'puzzle', puzzle }))),
    };
    return this.#use(parts.editor, ({ create }) =>
      this.#enter(
        game,
        create(drafts.on(board) ?? position, edited),
        () => session.settings.controls === 'full',
      ),
    );
  }

  /** Opens the review of the run that has ended, or the reason why the game is lost. */
  study(what: 'review' | 'whyLost' | 'aim'): Promise<void> {
    const session = this.#session;
    const { game, host } = session.shown!;
    const { run } = game.state;
    const isOffered = (): boolean =>
      session.settings.controls !== 'none' && game.state.hintMode !== 'off';
    const choose = (recipe: Recipe): void => {
      this.leaveMode();
      session.afterConfirming(() => session.choose(recipe));
    };
    const studied: StudiedGame = {
      view: game,
      act: (intent) => session.act(intent),
      changed: this.#changed,
      failed: (error) => {
        this.leaveMode();
        session.explain(error);
      },
      handTo: (mode) => (mode ? this.#enter(game, mode, isOffered) : this.leaveMode()),
      choose: host ? undefined : choose,
    };
    return this.#use(parts.review, (part) => {
      // The part may have been slow to come.
      if (game.state.run.position.pegs === run.position.pegs) studied.handTo(part[what](studied));
    });
  }

  leaveMode(): void {
    if (!this.#mode) return;
    const { mode } = this.#mode;
    this.#mode = undefined;
    mode.end?.();
    this.#changed();
  }

  /** Ends a mode that no longer holds, and opens one that the game in play calls for. */
  followGame(): void {
    if (this.#mode && !this.#holds(this.#mode)) this.leaveMode();
    const { shown, state, settings } = this.#session;
    if (state !== 'playing') return;
    const { game } = shown!;
    if (game !== this.#followed) {
      this.#followed = game;
      const puzzle = formatCode(game.state.run.start);
      const draft = settings.controls === 'full' && this.#session.drafts.over(puzzle);
      const { run } = game.state;
      if (draft) void this.edit(draft);
      else if (run.facts.aim && !run.over) void this.study('aim');
    }
    if (game.isUnsolvable && game !== this.#explained) {
      this.#explained = game;
      const { run, walkthrough } = game.state;
      const isIdle = !run.begun && !run.over && !walkthrough && !this.#mode && !this.panel;
      if (isIdle && run.status === 'playing') void this.study('whyLost');
    }
  }

  #holds({ game, mode, isOffered }: OpenMode): boolean {
    return game === this.#session.shown?.game && isOffered() && !mode.isOutdated;
  }

  #enter(game: GameView, mode: BoardMode, isOffered: () => boolean): void {
    this.leaveMode();
    this.#mode = { game, mode, isOffered };
    this.closeMenu();
    this.followGame();
    this.#changed();
  }

  #closeTransfer(): void {
    this.#transfer?.end();
    this.#transfer = undefined;
    this.#changed();
  }

  #use<Part>(part: Late<Part>, action: (part: Part) => void): Promise<void> {
    const session = this.#session;
    const onArrival = (arrived: Part): void => {
      const notice = session.shown?.game.state.notice;
      const saysItFailed = notice?.kind === 'problem' && notice.problem.code === 'notLoaded';
      if (saysItFailed) session.act((game) => game.tell(undefined));
      action(arrived);
    };
    return part.use(onArrival).catch((error) => session.explain(error));
  }
}
