/** What a walkthrough shows, and how far it has come, in words. */
import { nameJump } from '../../core/rules/board.js';
import { applyJumps, isWon, pegHoles } from '../../core/rules/position.js';
import type { Walkthrough } from '../model/walkthrough.js';
import type { GameScreen } from '../view/game-screen.js';
import { faultText } from '../view/status/notice-text.js';
import { type Sentences, naming, pegsLeftIn, spoken } from '../view/status/sentence.js';

export function walkthroughText(screen: GameScreen, walkthrough: Walkthrough): Sentences {
  const { game, say } = screen;
  const { source, jumps, played, fault } = walkthrough;
  const isTyped = source === 'typedAnswer' || source === 'replay';
  // The list of steps names holes, whatever these sentences do.
  const title = naming(isTyped ? answerVerdict(screen, walkthrough) : say(source));
  if (played === jumps.length) return [title, say(fault ? 'replayAtFault' : 'replayEnd')];
  const next = nameJump(game.state.run.start.board, jumps[played]);
  return [title, spoken(say('replayStep', { ...next, step: played + 1, count: jumps.length }))];
}

function answerVerdict(screen: GameScreen, { source, jumps, fault, isOwn }: Walkthrough): string {
  const { game, say } = screen;
  if (fault) return faultText(screen, fault);
  const end = applyJumps(game.state.run.start, jumps);
  if (isWon(end)) return say('answerSolves');
  if (source === 'replay') return say(isOwn ? 'ownReplayTitle' : 'replayTitle');
  const [last, ...others] = pegHoles(end);
  if (others.length) return say('answerUnfinished', pegsLeftIn(end, say));
  const { holes } = end.board;
  return say('answerOffTheRing', { hole: holes[last].name, goal: holes[end.goal!].name });
}
