import { readSettings } from '../generator/settings.js';
import { asProblem } from '../rules/problem.js';
import type { Session } from './session.js';
import { SetupForm } from './setup-form.js';

export type Panel = 'jumpList' | 'solution' | 'setup' | 'records' | 'howToPlay';

/** The little state that belongs to the controls under the board, and not to any game. */
export class Controls {
  #panel: Panel | undefined;
  #answer = '';
  #form: SetupForm | undefined;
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

  /** It starts afresh when the page's settings change. */
  get form(): SetupForm {
    const { offered } = this.#session.shown!.origin;
    if (this.#form?.basis !== offered) this.#form = new SetupForm(offered, this.#changed);
    return this.#form;
  }

  togglePanel(panel: Panel): void {
    this.#session.dismissConfirmation();
    this.#panel = panel === this.#panel ? undefined : panel;
    this.#changed();
  }

  editAnswer(text: string): void {
    this.#answer = text;
    this.#session.act((game) => game.dropAnswer());
  }

  startSetup(): void {
    const session = this.#session;
    try {
      const recipe = readSettings(this.form.settings);
      session.afterConfirming(() => session.choose(recipe));
    } catch (error) {
      session.act((game) => game.tell({ kind: 'problem', problem: asProblem(error) }));
    }
  }
}
