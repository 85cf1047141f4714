import { formatJump } from '../../core/rules/board.js';
import { formatCode, parseCode } from '../../core/rules/code.js';
import { namedBoard } from '../../core/rules/named-boards.js';
import { type Recipe, seedOf } from '../../engine/recipe.js';
import { readSettings } from '../../engine/settings.js';
import { stepsStyles } from '../../game/coach/steps.js';
import { dropTyped, showTyped } from '../../game/coach/typed-answer.js';
import { parts } from '../../game/parts.js';
import type { Offers, Setup } from '../../game/player/deal.js';
import type { Game } from '../../game/player/game.js';
import { panelStyles } from '../../game/player/panel.js';
import type { Player } from '../../game/player/player.js';
import { nameTexts } from '../../game/result/name-texts.js';
import { goldStyles } from '../../game/result/stars.js';
import { SetupForm } from '../../game/setup/setup-form.js';
import { copyText } from '../../platform/browser/clipboard.js';
import { addEnglish } from '../../platform/language/registry.js';
import type { Say } from '../../platform/language/translator.js';
import { fieldStyles } from '../../platform/ui/field-styles.js';
import { menuTexts } from './texts.js';
import { offeredPanels } from './view/menu.js';
import { panelView } from './view/panels.js';
import { menuStyles } from './view/styles.js';

addEnglish({ ...nameTexts, ...menuTexts });

export const styles = [...goldStyles, fieldStyles, panelStyles, stepsStyles, menuStyles];

export type PanelName = 'menu' | 'jumpList' | 'solution' | 'setup' | 'records' | 'howToPlay';

/** What the menu's views draw from, and act through. */
export interface MenuScreen {
  readonly menu: Menu;
  readonly player: Player;
  readonly game: Game;
  readonly offers: Offers;
  readonly say: Say;
}

const menus = new WeakMap<Player, Menu>();

export function open(player: Player, name: PanelName): void {
  if (!menus.has(player)) menus.set(player, new Menu(player));
  menus.get(player)!.open(name);
}

/** One player's menu, and what has been entered in its panels. It outlasts each game. */
export class Menu {
  /** Whether the tools are unfolded. */
  showsTools = false;
  /** The text in the Check a solution box. */
  answer = '';
  #form: SetupForm | undefined;
  /** Where the game came from when the form was last read. */
  #source: Recipe | undefined;
  readonly #player: Player;

  constructor(player: Player) {
    this.#player = player;
  }

  /** It starts afresh when the page's settings change, and drops a seed that New game has left. */
  get form(): SetupForm {
    const { offered, source } = this.#setup;
    if (this.#form?.basis !== offered)
      this.#form = new SetupForm(offered, () => this.#player.element.requestUpdate());
    if (source !== this.#source && !seedOf(source)) this.#form.forgetSeed();
    this.#source = source;
    return this.#form;
  }

  open(name: PanelName): void {
    const player = this.#player;
    // A mode without a menu has the place that the panel needs.
    if (!player.mode?.hasMenu) player.enter(undefined);
    player.open({
      name,
      namesHoles: name === 'jumpList' || name === 'solution',
      get isOutdated() {
        return !offeredPanels(player).has(name);
      },
      view: (say) => {
        const offers = player.deal!.offers();
        return panelView(name, { menu: this, player, game: player.game, offers, say });
      },
    });
  }

  close(): void {
    this.#player.open(undefined);
  }

  editAnswer(text: string): void {
    this.answer = text;
    dropTyped(this.#player, 'answer');
  }

  checkAnswer(): void {
    showTyped(this.#player, this.answer, 'answer');
  }

  /** Where that fails, the jumps go into the answer box. What was typed stays, below them. */
  async copyJumps(): Promise<void> {
    const { game } = this.#player;
    const { start, jumps } = game.run;
    const text = jumps.map((jump, i) => `${i + 1}. ${formatJump(start.board, jump)}`).join('\n');
    if (await copyText(text)) return game.tell({ key: 'copied' });
    if (!this.answer.includes(text)) this.editAnswer(`${text}\n\n${this.answer}`.trim());
    game.tell({ key: 'copyByHand' });
  }

  startSetup(): void {
    this.#orExplain(() => {
      const recipe = readSettings(this.form.settings);
      this.#player.afterAsking(() => {
        this.close();
        this.#setup.choose(recipe);
      });
    });
  }

  /** Edits the position on the board if the form names that board, or else the form's own. */
  startEditing(): void {
    const player = this.#player;
    this.#orExplain(() => {
      const { start, position } = player.game.run;
      const { board, settings } = this.form;
      const recipe = board ? undefined : readSettings(settings);
      const chosen =
        recipe?.type === 'puzzle'
          ? parseCode(recipe.puzzle)
          : { board: namedBoard(board!), pegs: 0n, goal: null };
      const isInPlay = board
        ? position.board === chosen.board
        : formatCode(chosen) === formatCode(start);
      void player.use(parts.editor, (editor) => editor.open(player, isInPlay ? position : chosen));
    });
  }

  get #setup(): Setup {
    return this.#player.deal!.offers().setup!;
  }

  #orExplain(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.#player.explain(error);
    }
  }
}
