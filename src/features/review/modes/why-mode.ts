import { html, nothing } from 'lit';
import { type Scene, sceneOfPosition } from '../../../board/scene.js';
import type { Board, Jump } from '../../../core/rules/board.js';
import { formatCode } from '../../../core/rules/code.js';
import { findBoardName } from '../../../core/rules/named-boards.js';
import { type Position, applyJumps } from '../../../core/rules/position.js';
import { symmetries } from '../../../core/rules/symmetry.js';
import { knownLines } from '../../../engine/known/known-lines.js';
import type { BestFinish } from '../../../engine/review/best-finish.js';
import type { Loss } from '../../../engine/review/why-lost.js';
import type { Player } from '../../../game/player/player.js';
import { type Sentences, naming } from '../../../game/player/sentence.js';
import type { Say } from '../../../platform/language/translator.js';
import { type Action, type Actions, buttons } from '../../../platform/ui/buttons.js';
import { ownText } from '../../../platform/ui/text.js';
import { runJob } from '../../../platform/worker/runners.js';
import { lossMarks, lossSentences } from '../view/loss.js';
import { AimMode } from './aim-mode.js';
import { StudyMode } from './study-mode.js';

/** Why the position after some jumps is lost, and what can still be done. */
export class WhyMode extends StudyMode {
  readonly #jumps: readonly Jump[];
  readonly #position: Position;
  readonly #back: (() => void) | undefined;
  #loss: Loss | null | undefined;
  #finish: BestFinish | undefined;

  /** Without `back`, closing it leads to the game. */
  constructor(player: Player, jumps: readonly Jump[], back?: () => void) {
    super(player);
    this.#jumps = jumps;
    this.#position = applyJumps(this.run.start, jumps);
    this.#back = back;
    const code = formatCode(this.#position);
    this.search(async (signal) => {
      this.#loss = await runJob('whyLost', [code], { signal });
      this.redraw();
      this.#finish = await runJob('bestFinish', [code], { signal });
    });
  }

  get actions(): Actions {
    const finish = this.#finish;
    return [
      !!finish?.jumps.length && {
        label: 'playForBest',
        values: { count: finish.pegsLeft },
        act: () => this.#playFor(finish),
        primary: true,
        guarded: true,
      },
      this.closing(this.#back),
    ];
  }

  /** A player who goes for a peg has seen enough. */
  press(hole: number): void {
    if (this.run.over) return;
    this.player.enter(undefined);
    this.game.press(hole);
  }

  scene(): Scene {
    return { ...sceneOfPosition(this.#position), overlay: lossMarks(this.#position, this.#loss) };
  }

  sentences(say: Say): Sentences {
    const finish = this.#finish;
    return [
      say(this.#jumps.length ? 'lost' : 'unsolvable'),
      ...lossSentences(this.#position, this.#loss, say),
      finish
        ? say(finish.proven ? 'bestIs' : 'bestFound', { count: finish.pegsLeft })
        : say('thinking'),
      this.#otherStarts.length > 0 && naming(say('winnableStarts')),
    ];
  }

  below(say: Say): unknown {
    const starts = this.#otherStarts;
    const goesBack = this.run.over || this.run.jumps.length > this.#jumps.length;
    const isHelp = goesBack && !!this.#finish?.jumps.length;
    return html`${isHelp ? html`<p id="help-note" class="aside help-note" ${ownText(say('playForIsHelp'))}></p>` : nothing}
    ${starts.length ? html`<div class="actions row controls">${buttons(starts, say)}</div>` : nothing}`;
  }

  get #otherStarts(): Action[] {
    const { setup } = this.player.deal!.offers();
    const { board } = this.#position;
    const name = findBoardName(board.name);
    if (!setup || !name || this.#loss?.reason !== 'colours') return [];
    return winnableVacancies(board).map((vacancy) => ({
      label: 'startWithout',
      name: `start-${board.holes[vacancy].name}`,
      values: { hole: board.holes[vacancy].name },
      act: () => {
        this.player.enter(undefined);
        this.player.afterAsking(() =>
          setup.choose({ type: 'full', board: name, vacancy, goal: 'any' }),
        );
      },
      guarded: true,
    }));
  }

  #playFor(finish: BestFinish): void {
    const { pegsLeft: pegs, proven } = finish;
    this.playOnFrom(this.#jumps);
    this.game.amend({ aim: { after: this.#jumps.length, pegs, proven } });
    this.player.enter(new AimMode(this.player));
  }
}

/** The holes that a full board can be won from, one of each set that differs only by symmetry. */
function winnableVacancies(board: Board): number[] {
  const firstImage = (hole: number): number =>
    Math.min(...symmetries(board).map((image) => image[hole]));
  const vacancies = knownLines(board).flatMap(({ vacancy }) => vacancy ?? []);
  return [...new Set(vacancies.map(firstImage))].sort((a, b) => a - b);
}
