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
  lead,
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
  if (question) return [lead(say(question.text))];
  const ofOwner = [around.question?.text, around.warning].map((key) => key && say(key));
  if (mode) return [...mode.sentences(say), ...ofOwner];
  return [noticeSentence(playing, say), ...standingText(player, around, say), ...ofOwner];
}

function standingText(player: Player, around: Around, say: Say): Sentences {
  const { game, coach } = player;
  const { run, notice, selected } = game.state;
  const pegsLeft = pegsLeftIn(run.position, say);
  const advice = coach?.sentences(say) ?? [];
  if (run.status === 'won' && !run.jumps.length) return [say('startsSolved'), say('pegSymbols')];
  if (run.over) {
    const ending = say(run.status === 'won' ? 'won' : 'finished', pegsLeft);
    return [...(player.need(parts.result)?.endingText(player, say) ?? [ending]), ...advice];
  }
  if (run.status === 'stuck') {
    if (!run.jumps.length) return [say('startsStuck')];
    const why = say(countPegs(run.position) > 1 ? 'stuck' : 'offTheRing');
    return [lead(aimReachedText(run, say) ?? why), ...advice];
  }
  if (coach?.saysWhatToDo) return advice;
  if (around.guidance) return [...around.guidance, ...advice];
  if (notice?.isSlip) return [say(selected === undefined ? 'theseCanJump' : 'landOnPlus')];

  const count = run.chain.length;
  const chain = notice?.key === 'jumped' && count > 1 && spoken(say('chainOf', { count }));
  const note = around.note && ({ text: say(around.note), look: 'aside' } as const);
  if (run.jumps.length)
    return [chain, !notice && spoken(say('standing', pegsLeft)), ...advice, note];
  if (coach?.request) return advice;
  // A newcomer sees the rules, and a screen reader hears them at every start.
  const { board, goal } = run.start;
  const rules = goal === null ? say('intro') : say('introRinged', { goal: board.holes[goal].name });
  if (showsIntro(player, around)) return [lead(rules.replace('. ', '.\n')), ...advice, note];
  const ring = goal !== null && ({ text: say('endOnRing'), look: 'aside' } as const);
  return [!notice && spoken(say('intro')), ring, ...advice, note];
}

/** Whether a picture of a jump stands in the tally's place. */
export function showsIntro({ game: { run }, coach, panel }: Player, around: Around): boolean {
  const isUntouched = run.status === 'playing' && !run.begun && !coach?.request && !panel;
  return !!around.isNewcomer && isUntouched && !around.guidance && !coach?.isUnsolvable;
}
