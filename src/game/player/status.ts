/** The status line: what has just happened, then how the game stands. */
import { countPegs } from '../../core/rules/position.js';
import type { Say } from '../../platform/language/translator.js';
import { parts } from '../parts.js';
import type { Around } from './deal.js';
import type { Player } from './player.js';
import {
  type Sentence,
  type Sentences,
  aimReachedText,
  noticeSentence,
  pegsLeftIn,
  spoken,
} from './sentence.js';

export function statusOf(player: Player, around: Around, say: Say): Sentence[] {
  return sentencesOf(player, around, say).flatMap((one) =>
    typeof one === 'string' ? { text: one } : one || [],
  );
}

function sentencesOf(player: Player, around: Around, say: Say): Sentences {
  const { trouble, playing, question, mode } = player;
  if (trouble) return [say(trouble.problem.code, trouble.problem.values)];
  if (!playing) return [say('loading')];
  if (question) return [say(question.text)];
  const ofOwner = [around.question?.text, around.warning].map((key) => key && say(key));
  if (mode) return [...mode.sentences(say), ...ofOwner];
  return [noticeSentence(playing, say), ...standingText(player, around, say), ...ofOwner];
}

function standingText(player: Player, around: Around, say: Say): Sentences {
  const { game, coach } = player;
  const { run, notice } = game.state;
  const advice = coach?.sentences(say) ?? [];
  if (run.status === 'won' && !run.jumps.length) return [say('startsSolved'), say('pegSymbols')];
  if (run.over) {
    const ending = say(run.status === 'won' ? 'won' : 'finished', pegsLeftIn(run.position, say));
    return [...(player.need(parts.result)?.endingText(player, say) ?? [ending]), ...advice];
  }
  if (run.status === 'stuck') {
    if (!run.jumps.length) return [say('startsStuck')];
    return [
      aimReachedText(run, say) ?? say(countPegs(run.position) > 1 ? 'stuck' : 'offTheRing'),
      ...advice,
      player.hasButtons && spoken(say('undoOrFinish')),
    ];
  }
  if (coach?.saysWhatToDo) return advice;
  if (around.guidance) return [...around.guidance, ...advice];
  if (notice || coach?.request) return advice;
  if (run.jumps.length) return [spoken(say('standing', pegsLeftIn(run.position, say))), ...advice];
  const { board, goal } = run.start;
  const intro = goal === null ? say('intro') : say('introRinged', { goal: board.holes[goal].name });
  return [intro, ...advice];
}
