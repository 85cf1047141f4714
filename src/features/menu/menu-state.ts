import { formatJump } from '../../core/rules/board.js';
import { formatCode, parseCode } from '../../core/rules/code.js';
import { namedBoard } from '../../core/rules/named-boards.js';
import type { Position } from '../../core/rules/position.js';
import { type Recipe, seedOf } from '../../engine/recipe.js';
import { readSettings } from '../../engine/settings.js';
import { walkthroughOfAnswer } from '../../game/coach/typed-answer.js';
import type { Session } from '../../game/owners/dealer.js';
import { SetupForm } from '../../game/setup/setup-form.js';

export type Panel = 'menu' | 'jumpList' | 'solution' | 'setup' | 'records' | 'howToPlay';

/** Which panel is open, and what has been entered there. It outlasts each game. */
export class MenuState {
  #panel: Panel | undefined;
  #answer = '';
  #form: SetupForm | undefined;
  /** Where the game came from when the form was last read. */
  #source: Recipe | undefined;
  readonly #session: Session;
  readonly #changed: () => void;

  constructor(session: Session, changed: () => void) {
    this.#session = session;
    this.#changed = changed;
  }

  get panel(): Panel | undefined {
    return this.#panel;
  }

  get namesHoles(): boolean {
    return this.#panel === 'jumpList' || this.#panel === 'solution';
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

  checkAnswer(): void {
    this.#session.showAnswer((start) => walkthroughOfAnswer(start, this.#answer, 'typedAnswer'));
  }

  /** Where `copy` fails, the jumps go into the answer box. What was typed stays, below them. */
  async copyJumps(copy: (text: string) => Promise<boolean>): Promise<void> {
    await this.#session.act(async (game) => {
      const { start, jumps } = game.state.run;
      const text = jumps.map((jump, i) => `${i + 1}. ${formatJump(start.board, jump)}`).join('\n');
      if (await copy(text)) return game.tell({ kind: 'copied' });
      if (!this.#answer.includes(text)) this.editAnswer(`${text}\n\n${this.#answer}`.trim());
      game.tell({ kind: 'copyByHand' });
    });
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

  /** Hands `edit` the position that the set-up names. */
  startEditing(edit: (position: Position) => void): void {
    this.#orExplain(() => edit(this.#positionToEdit()));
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
      this.#session.explain(error);
    }
  }
}
