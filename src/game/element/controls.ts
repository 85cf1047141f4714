import { formatCode } from '../../core/rules/code.js';
import type { Position } from '../../core/rules/position.js';
import type { Late } from '../../platform/late.js';
import type { GameView } from '../model/play-state.js';
import type { Run } from '../model/run.js';
import type { BoardMode, EditedGame } from '../parts/editor.js';
import type { Menu } from '../parts/menu.js';
import { parts } from '../parts/parts.js';
import type { MovableProgress, Transfer } from '../parts/transfer.js';
import type { Session } from '../session/session.js';

/** What stands around a game without belonging to it: its panels, the editor, and a text to share. */
export class Controls {
  #menu: Menu | undefined;
  #transfer: Transfer | undefined;
  /** The last game under which a draft was looked for. */
  #followed: GameView | undefined;
  /** These two last for as long as the game or the run that they were made for. */
  #editing: { game: GameView; mode: BoardMode } | undefined;
  #sharing: { run: Run; text: string } | undefined;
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
    const { shown, settings } = this.#session;
    const isCurrent = shown && this.#editing?.game === shown.game && settings.controls === 'full';
    return isCurrent ? this.#editing!.mode : undefined;
  }

  /** A result that could be neither shared nor copied, and so is shown. */
  get textToShare(): string | undefined {
    const run = this.#session.shown?.game.state.run;
    return this.#sharing?.run === run ? this.#sharing?.text : undefined;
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
  openTransfer(link?: string): Promise<void> {
    const panel = { changed: this.#changed, close: () => this.#closeTransfer() };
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
    const leave = giveUp(() => this.#setEditing(undefined));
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
      this.#setEditing({ game, mode: create(drafts.on(board) ?? position, edited) }),
    );
  }

  /** Brings the editor back if it was left open over the game that has just come. */
  followGame(): void {
    const { shown, state, settings } = this.#session;
    if (state !== 'playing' || shown!.game === this.#followed) return;
    this.#followed = shown!.game;
    const { start } = shown!.game.state.run;
    const draft = settings.controls === 'full' && this.#session.drafts.over(formatCode(start));
    if (draft) void this.edit(draft);
  }

  showTextToShare(text: string): void {
    this.#sharing = { run: this.#session.shown!.game.state.run, text };
    this.#changed();
  }

  #setEditing(editing: { game: GameView; mode: BoardMode } | undefined): void {
    this.#editing = editing;
    this.closeMenu();
    this.#changed();
  }

  #closeTransfer(): void {
    this.#transfer?.end();
    this.#transfer = undefined;
    this.#changed();
  }

  #use<Part>(part: Late<Part>, action: (part: Part) => void): Promise<void> {
    return part.use(action).catch((error) => this.#session.explain(error));
  }
}
