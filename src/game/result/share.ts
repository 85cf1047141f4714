import { formatCode } from '../../core/rules/code.js';
import type { JumpMark } from '../../engine/review/review.js';
import { shareText } from '../../platform/browser/share.js';
import type { GameView } from '../model/play-state.js';
import type { Run } from '../player/run.js';
import { runJob } from '../parts.js';
import { readLine } from '../progress/lines.js';
import type { Result } from '../progress/result.js';
import type { Session } from '../owners/dealer.js';
import type { GameScreen } from '../view/game-screen.js';
import { sharedText } from '../view/shared-text.js';

/** Share, for one game: the picture of its win, and a text that has to be copied by hand. */
export class Sharing {
  readonly #session: Session;
  readonly #changed: () => void;
  #picture: { of: string; marks: JumpMark[]; search: AbortController } | undefined;
  #byHand: { run: Run; text: string } | undefined;

  constructor(session: Session, changed: () => void) {
    this.#session = session;
    this.#changed = changed;
  }

  /** A result that could be neither shared nor copied. It is shown for as long as its run lasts. */
  get textByHand(): string | undefined {
    const run = this.#session.shown?.game.state.run;
    return this.#byHand?.run === run ? this.#byHand?.text : undefined;
  }

  /**
   * The picture, if it has come. A browser allows sharing only just after a press, so this is asked
   * for ahead of that, and never waited for.
   */
  marksOf({ state: { run, hintMode } }: GameView, win: Result): JumpMark[] {
    const jumps = hintMode !== 'off' && readLine(win.line, run.start);
    if (!jumps) return [];
    const of = JSON.stringify([formatCode(run.start), win.line]);
    if (this.#picture?.of !== of) {
      this.rest();
      const picture = { of, marks: [] as JumpMark[], search: new AbortController() };
      this.#picture = picture;
      runJob('markJumps', [formatCode(run.start), jumps, 0], picture.search).then(
        (marked) => (picture.marks = marked.map(({ mark }) => mark)),
        // A result can be shared without its picture.
        () => undefined,
      );
    }
    return this.#picture.marks;
  }

  /** Resolves to the text, if it has been copied or handed to the share sheet. */
  async share(screen: GameScreen, win: Result, address: string): Promise<string | undefined> {
    const { run } = screen.game.state;
    const text = sharedText(screen, win, this.marksOf(screen.game, win), address);
    const outcome = await shareText(text);
    if (outcome === 'copied') this.#session.act((game) => game.tell({ kind: 'resultCopied' }));
    if (outcome === 'blocked' || outcome === 'closed') this.#byHand = { run, text };
    this.#changed();
    return outcome === 'copied' || outcome === 'shared' ? text : undefined;
  }

  rest(): void {
    this.#picture?.search.abort();
    this.#picture = undefined;
  }
}
