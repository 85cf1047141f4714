import { type Recipe, readSettings, seedOf } from '../../engine/settings.js';
import { formatCode, parseCode } from '../../core/rules/code.js';
import { namedBoard } from '../../core/rules/named-boards.js';
import type { Position } from '../../core/rules/position.js';
import { asProblem } from '../../core/problem.js';
import { PositionEditor } from '../../features/editor/position-editor.js';
import type { Session } from '../session/session.js';
import { SetupForm } from '../setup/setup-form.js';

export type Panel = 'menu' | 'jumpList' | 'solution' | 'setup' | 'records' | 'howToPlay';

/** The little state that belongs to the controls under the board, and not to any game. */
export class Controls {
  #panel: Panel | undefined;
  #answer = '';
  #form: SetupForm | undefined;
  /** Where the game came from when the form was last read. */
  #source: Recipe | undefined;
  /** These two last for as long as the game or the run that they were made for. */
  #editing: { game: object; editor: PositionEditor } | undefined;
  #sharing: { run: object; text: string } | undefined;
  readonly #session: Session;
  readonly #changed: () => void;

  constructor(session: Session, changed: () => void) {
    this.#session = session;
    this.#changed = changed;
  }

  get panel(): Panel | undefined {
    return this.#panel;
  }

  /** The text in the Check a solution box. */
  get answer(): string {
    return this.#answer;
  }

  /** It starts afresh when the page's settings change, and drops a seed that New game has left. */
  get form(): SetupForm {
    const { offered, source } = this.#session.shown!.origin;
    if (this.#form?.basis !== offered) this.#form = new SetupForm(offered, this.#changed);
    if (source !== this.#source && !seedOf(source)) this.#form.forgetSeed();
    this.#source = source;
    return this.#form;
  }

  get editor(): PositionEditor | undefined {
    const { shown, settings } = this.#session;
    const isCurrent = shown && this.#editing?.game === shown.game && settings.controls === 'full';
    return isCurrent ? this.#editing!.editor : undefined;
  }

  /** A result that could be neither shared nor copied, and so is shown. */
  get textToShare(): string | undefined {
    const run = this.#session.shown?.game.state.run;
    return this.#sharing?.run === run ? this.#sharing?.text : undefined;
  }

  /** With no panel, closes the one that is open. */
  open(panel?: Panel): void {
    this.#session.dismissConfirmation();
    this.#panel = panel;
    this.#changed();
  }

  editAnswer(text: string): void {
    this.#answer = text;
    this.#session.act((game) => game.dropAnswer());
  }

  showTextToShare(text: string): void {
    this.#sharing = { run: this.#session.shown!.game.state.run, text };
    this.#changed();
  }

  startSetup(): void {
    const session = this.#session;
    this.#orExplain(() => {
      const recipe = readSettings(this.form.settings);
      session.afterConfirming(() => {
        this.open();
        session.choose(recipe);
      });
    });
  }

  startEditing(): void {
    this.#orExplain(() => {
      const editor = new PositionEditor(this.#positionToEdit(), this.#changed);
      this.#editing = { game: this.#session.shown!.game, editor };
      this.open();
    });
  }

  stopEditing(): void {
    this.#editing = undefined;
    this.open();
  }

  playEdited(): void {
    const puzzle = formatCode(this.editor!.position);
    this.#session.afterConfirming(() => this.#session.choose({ type: 'puzzle', puzzle }));
  }

  /** The position on the board if the form names that board, or else the form's own. */
  #positionToEdit(): Position {
    const { position } = this.#session.shown!.game.state.run;
    const { board, settings } = this.form;
    const recipe = board ? undefined : readSettings(settings);
    const chosen =
      recipe?.type === 'puzzle'
        ? parseCode(recipe.puzzle)
        : { board: namedBoard(board!), pegs: 0n, goal: null };
    const isInPlay = board
      ? position.board === chosen.board
      : formatCode(chosen) === this.#session.snapshot.puzzle;
    return isInPlay ? position : chosen;
  }

  #orExplain(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.#session.act((game) => game.tell({ kind: 'problem', problem: asProblem(error) }));
    }
  }
}
