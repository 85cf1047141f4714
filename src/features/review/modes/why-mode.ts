import { type TemplateResult, html, nothing } from 'lit';
import { type Scene, sceneOfPosition } from '../../../board/scene.js';
import { smallBoard } from '../../../board/small-board.js';
import type { Board } from '../../../core/rules/board.js';
import { findBoardName } from '../../../core/rules/named-boards.js';
import { bit, complement, countPegs } from '../../../core/rules/position.js';
import { symmetries } from '../../../core/rules/symmetry.js';
import { knownLines } from '../../../engine/known/known-lines.js';
import { parts } from '../../../game/parts.js';
import type { Player } from '../../../game/player/player.js';
import { type Sentences, lead, spoken } from '../../../game/player/sentence.js';
import type { Say } from '../../../platform/language/translator.js';
import type { Action, Actions } from '../../../platform/ui/buttons.js';
import { ownText } from '../../../platform/ui/text.js';
import type { LostPosition } from '../lost-position.js';
import { lossMarks, lossSentences } from '../view/loss.js';
import { playForAction } from './aim-mode.js';
import { StudyMode } from './study-mode.js';

const PENCIL = 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4';

/** Why a position is lost, where there is a simple reason, and what can still be done. */
export class WhyMode extends StudyMode {
  readonly #lost: LostPosition;
  readonly #back: (() => void) | undefined;

  /** Without `back`, the position is the game's own, and closing leads to that. */
  constructor(player: Player, lost: LostPosition, back?: () => void) {
    super(player);
    this.#lost = lost;
    this.#back = back;
    this.search((signal) => lost.examine(signal, () => this.redraw()));
  }

  get actions(): Actions {
    const { player } = this;
    const { jumps, position } = this.#lost;
    const playFor = this.#playFor;
    return [
      playFor && { ...playFor, primary: true },
      player.controls === 'full' &&
        !jumps.length && {
          label: 'editAgain',
          name: 'editPosition',
          icon: PENCIL,
          act: () => player.use(parts.editor, ({ open }) => open(player, position)),
          guarded: true,
        },
      this.closing(this.#back),
    ];
  }

  /** A player who goes for a peg has seen enough. */
  press(hole: number): void {
    if (this.#back) return;
    this.player.enter(undefined);
    this.game.press(hole);
  }

  scene(): Scene {
    const { position, loss } = this.#lost;
    return { ...sceneOfPosition(position), overlay: lossMarks(position, loss) };
  }

  sentences(say: Say): Sentences {
    const { jumps, position, loss, finish } = this.#lost;
    const best = finish
      ? say(finish.proven ? 'bestIs' : 'bestFound', { count: finish.pegsLeft })
      : say('thinking');
    return [
      lead(say(jumps.length ? 'lost' : 'unsolvable')),
      ...lossSentences(position, loss, say),
      // Beside a reason, the button says it.
      loss && this.#playFor ? spoken(best) : best,
    ];
  }

  /** The full boards that can be won, each as a picture. */
  below(say: Say): unknown {
    const { setup } = this.player.deal!.offers();
    const { position, loss } = this.#lost;
    const { board } = position;
    const name = findBoardName(board.name);
    const isFull = countPegs(position) === board.holes.length - 1;
    if (!setup || !name || !isFull || loss?.reason !== 'colours') return nothing;
    const start = (vacancy: number): TemplateResult => {
      const hole = board.holes[vacancy].name;
      const choose = (): void => {
        this.player.enter(undefined);
        this.player.afterAsking(() =>
          setup.choose({ type: 'full', board: name, vacancy, goal: 'any' }),
        );
      };
      return html`<button
        part="button"
        data-action="start-${hole}"
        data-guarded
        aria-label=${say('startWithout', { hole })}
        @click=${choose}
      >
        <span>${smallBoard(complement({ board, pegs: bit(vacancy), goal: null }))}</span>
      </button>`;
    };
    return html`<div class="starts controls" role="group" aria-labelledby="starts">
      <p id="starts" ${ownText(say('winnableStarts'))}></p>
      ${winnableVacancies(board).map(start)}
    </div>`;
  }

  /** During the search another button holds its place, so that none moves when that ends. */
  get #playFor(): Action | false {
    if (this.#lost.finish) return playForAction(this.player, this.#lost);
    return { label: 'thinking', act: () => undefined, off: true };
  }
}

/** The holes that a full board can be won from, one of each set that differs only by symmetry. */
function winnableVacancies(board: Board): number[] {
  const firstImage = (hole: number): number =>
    Math.min(...symmetries(board).map((image) => image[hole]));
  const vacancies = knownLines(board).flatMap(({ vacancy }) => vacancy ?? []);
  return [...new Set(vacancies.map(firstImage))].sort((a, b) => a - b);
}
