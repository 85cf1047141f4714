import { checkAnswer, isTooLong } from '../check/answer.js';
import { describeReason } from '../check/marking.js';
import type { Game } from '../game/game.js';
import type { Say, Sentence } from '../locales/translator.js';
import { type Jump, findHole, formatJump } from '../rules/board.js';
import { formatCode } from '../rules/code.js';
import { type Position, applyJumps, isWon, pegHoles } from '../rules/position.js';
import type { AnswerBox } from '../view/panels.js';

/** The text in the Check a solution box, and what can be done with it. */
export class TypedAnswer implements AnswerBox {
  text = '';
  /** The verdict in the status line, when there was nothing to step through. */
  #verdict: Sentence | undefined;

  /** A verdict is about the text as it was. */
  edit(game: Game, text: string): void {
    this.text = text;
    if (game.walkthrough?.isTyped) game.walk(undefined);
    else if (game.notice && game.notice === this.#verdict) game.tell(undefined);
  }

  check(game: Game, say: Say): void {
    const { start } = game.run;
    const { board } = start;
    const { solved, jumps: named, fault } = checkAnswer(formatCode(start), this.text);
    const jumps = named.map(([from, to]): Jump =>
      board.jumps.find(
        (jump) => jump.from === findHole(board, from) && jump.to === findHole(board, to),
      )!,
    );
    if (!jumps.length && !solved) {
      if (game.walkthrough) game.walk(undefined);
      this.#verdict = ['noJumps'];
      if (fault) this.#verdict = ['badStep', { step: 1, reason: describeReason(fault, say) }];
      if (isTooLong(this.text)) this.#verdict = ['answerTooLong'];
      return game.tell(this.#verdict);
    }
    game.walk({ jumps, step: 0, title: verdictOn(applyJumps(start, jumps)), fault, isTyped: true });
  }

  async copy(game: Game): Promise<void> {
    const { start, jumps } = game.run;
    const text = jumps.map((jump, i) => `${i + 1}. ${formatJump(start.board, jump)}`).join('\n');
    try {
      await navigator.clipboard.writeText(text);
      game.tell(['copied']);
    } catch {
      // Frames and pages without HTTPS have no clipboard. What was typed stays, below the jumps.
      if (!this.text.includes(text)) this.text = `${text}\n\n${this.text}`.trim();
      game.tell(['copyByHand']);
    }
  }
}

function verdictOn(end: Position): Sentence {
  if (isWon(end)) return ['answerSolves'];
  const { holes } = end.board;
  const [last, ...others] = pegHoles(end);
  if (others.length) return ['answerUnfinished'];
  return ['answerOffTheRing', { hole: holes[last].name, goal: holes[end.goal!].name }];
}
