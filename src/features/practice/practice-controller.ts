import type { Plan } from '../../game/owners/dealer.js';
import { OwnerController, type OwnerView } from '../../game/owners/owner-controller.js';
import { Ladder, standingOf } from './ladder.js';
import { easierLevel, levelAfterWin } from './level-rule.js';
import type { PegSolitairePractice } from './peg-solitaire-practice.js';
import { PuzzleMaker } from './puzzle-maker.js';
import { type Step, nameOf } from './standing.js';
import { type PracticeScreen, aroundStep, practiceView, stepCard, stepTitle } from './view.js';

/** The owner of the game of practice. It deals one puzzle after another. */
export class PracticeController extends OwnerController {
  readonly mood = 'practice';

  readonly #element: PegSolitairePractice;
  readonly #maker = new PuzzleMaker();
  #ladder: Ladder | undefined;
  /** The name of the step on the board. Empty while the first is made. */
  #dealt: string | undefined;
  #isNewBest = false;

  constructor(element: PegSolitairePractice) {
    super(element);
    this.#element = element;
  }

  /** It is made on first use, as the store must know the element's `storage` before it is read. */
  get ladder(): Ladder {
    const { store } = this.progress;
    return (this.#ladder ??= new Ladder(store));
  }

  protected readSettings(): () => void {
    return () => this.reread();
  }

  protected reread(): void {
    const { step } = this.ladder;
    const name = step ? nameOf(step) : '';
    if (name === this.#dealt) return;
    this.#dealt = name;
    this.#deal(0, 1);
  }

  protected ownView(): OwnerView {
    return practiceView(this.#screen);
  }

  get #screen(): PracticeScreen {
    const { say } = this.#element.translator;
    const { step } = this.ladder;
    return {
      say,
      heading: this.heading || say('practiceHeading'),
      standing: standingOf(step),
      level: step?.level ?? 1,
      isNewBest: this.#isNewBest,
      next: () => this.#goOn(standingOf(this.ladder.step).level),
      easier: () => this.#offerEasier(),
    };
  }

  /** Deals the player's latest puzzle. If they have not reached this turn, it is made first. */
  #deal(turn: number, level: number): void {
    const { ladder } = this;
    this.#isNewBest = false;
    this.dealer.deal(async (signal) => {
      if ((ladder.step?.turn ?? -1) < turn) {
        const puzzle = await this.#maker.make(level, ladder.device, turn);
        signal.throwIfAborted();
        ladder.begin(turn, level, puzzle);
      }
      return this.#planOf(ladder.step!);
    });
  }

  #planOf(step: Step): Plan {
    const { level } = step;
    this.#dealt = nameOf(step);
    this.#element.requestUpdate();
    return {
      ...this.ladder.choiceOf(step, (isNewBest) => (this.#isNewBest = isNewBest)),
      isProven: true,
      detail: { level },
      title: () => stepTitle(this.#screen, level),
      around: ({ game }) => aroundStep(this.#screen, this.ladder.step!, game),
      card: () => stepCard(this.#screen, this.ladder.step!, this.shareUrl),
      offers: () => this.offers,
      changed: () => {
        this.#makeAhead();
        this.#element.requestUpdate();
      },
      judged: ({ game }) => {
        if (game.won) this.#element.events.send('peg-level', { ...game, level });
      },
    };
  }

  /** Makes both puzzles that may come next: the one after a win, and the easier one. */
  #makeAhead(): void {
    const { step, device } = this.ladder;
    if (!step) return;
    const hasUndone = this.dealer.player.game.run.facts.undos > 0;
    for (const level of [step.reached ?? levelAfterWin(step, hasUndone), easierLevel(step.level)])
      void this.#maker.make(level, device, step.turn + 1);
  }

  #offerEasier(): void {
    const { player } = this.dealer;
    const proceed = (): void => this.#goOn(easierLevel(standingOf(this.ladder.step).level));
    if (player.game.run.status !== 'playing' || !player.game.run.underWay) proceed();
    else player.ask({ text: 'confirmEasier', yes: 'easierOne', no: 'confirmNo', proceed });
  }

  #goOn(level: number): void {
    if (!this.dealer.player.playing) return;
    this.#deal(this.ladder.step!.turn + 1, level);
  }
}
