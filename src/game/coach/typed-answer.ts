import '../../platform/language/problem-texts.js';
import { type Jump, findHole } from '../../core/rules/board.js';
import { formatCode } from '../../core/rules/code.js';
import { beginsWith } from '../../core/rules/moves.js';
import { type Position, applyJumps, isWon, pegHoles } from '../../core/rules/position.js';
import { checkAnswer } from '../../engine/check/answer.js';
import { describeReason } from '../../engine/check/fault.js';
import type { Say } from '../../platform/language/translator.js';
import type { Player } from '../player/player.js';
import { pegsLeftIn } from '../player/sentence.js';
import { SavedGames } from '../progress/saved-games.js';
import { Stepping, type Walkthrough, stepThrough } from './stepping.js';
import { stepsStyles } from './steps.js';

export const styles = [stepsStyles];

type Typed = NonNullable<Walkthrough['typed']>;

/** Marks typed jumps, and opens the legal ones for stepping through. */
export function showTyped(player: Player, text: string, typed: Typed): void {
  const { start, facts } = player.game.run;
  const { board } = start;
  const puzzle = formatCode(start);
  const { jumps: named, fault } = checkAnswer(puzzle, text);
  const jumps = named.map((names): Jump => {
    const [from, to] = names.map((name) => findHole(board, name));
    return board.jumps.find((jump) => jump.from === from && jump.to === to)!;
  });
  const store = player.deal!.offers().progress?.store;
  const ownLines = [facts.line, ...(store ? new SavedGames(store).linesOf(puzzle) : [])];
  const isOwn = ownLines.some((line) => beginsWith(line, jumps));
  const title = (say: Say): string => verdictOn(start, { jumps, typed, fault, isOwn }, say);
  // An answer opens on the position that its verdict is about.
  const played = typed === 'answer' ? jumps.length : 0;
  const open = (): void => stepThrough(player, { jumps, played, title, typed, fault, isOwn });
  if (isOwn || player.game.run.status === 'won') open();
  else player.withHelp(open);
}

/** A verdict is about the text as it was. */
export function dropTyped({ mode }: Player, typed: Typed): void {
  if (mode instanceof Stepping && mode.walkthrough.typed === typed) mode.close();
}

function verdictOn(
  start: Position,
  { jumps, typed, fault, isOwn }: Omit<Walkthrough, 'played' | 'title'>,
  say: Say,
): string {
  if (fault) {
    const reason = describeReason(fault, say);
    return fault.code === 'answerTooLong' ? reason : say('badStep', { step: fault.step, reason });
  }
  if (!jumps.length) return say('noJumps');
  const end = applyJumps(start, jumps);
  if (isWon(end)) return say('answerSolves');
  if (typed === 'replay') return say(isOwn ? 'ownReplayTitle' : 'replayTitle');
  const [last, ...others] = pegHoles(end);
  if (others.length) return say('answerUnfinished', pegsLeftIn(end, say));
  const { holes } = end.board;
  return say('answerOffTheRing', { hole: holes[last].name, goal: holes[end.goal!].name });
}
