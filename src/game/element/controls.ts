import type { Position } from '../../core/rules/position.js';
import type { Late } from '../../platform/late.js';
import type { GameView } from '../model/play-state.js';
import type { Run } from '../model/run.js';
import type { BoardMode, EditedGame } from '../parts/editor.js';
import type { Menu } from '../parts/menu.js';
import { parts } from '../parts/parts.js';
import type { Session } from '../session/session.js';

/** What stands around a game without belonging to it: the menu, the editor, and a text to share. */
export class Controls {
  #menu: Menu | undefined;
  /** These two last for as long as the game or the run that they were made for. */
  #editing: { game: GameView; mode: BoardMode } | undefined;
  #sharing: { run: Run; text: string } | undefined;
  readonly #session: Session;
  readonly #changed: () => void;

  constructor(session: Session, changed: () => void) {
    this.#session = session;
    this.#changed = changed;
  }

  /** Absent until it is first opened. */
  get menu(): Menu | undefined {
    return this.#menu;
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
      this.#menu.open(panel);
    });
  }

  closeMenu(): void {
    this.#menu?.open();
  }

  edit(position: Position): Promise<void> {
    const session = this.#session;
    const edited: EditedGame = {
      changed: this.#changed,
      leave: () => this.#setEditing(undefined),
      play: (puzzle) => session.afterConfirming(() => session.choose({ type: 'puzzle', puzzle })),
    };
    const { game } = session.shown!;
    return this.#use(parts.editor, ({ create }) =>
      this.#setEditing({ game, mode: create(position, edited) }),
    );
  }

  showTextToShare(text: string): void {
    this.#sharing = { run: this.#session.shown!.game.state.run, text };
    this.#changed();
  }

  #setEditing(editing: { game: GameView; mode: BoardMode } | undefined): void {
    this.#editing = editing;
    this.closeMenu();
  }

  #use<Part>(part: Late<Part>, action: (part: Part) => void): Promise<void> {
    return part.use(action).catch((error) => this.#session.explain(error));
  }
}
