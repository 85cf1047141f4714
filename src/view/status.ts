import { describeReason } from '../check/marking.js';
import type { Advice } from '../game/consultation.js';
import type { Game } from '../game/game.js';
import type { Walkthrough } from '../game/walkthrough.js';
import type { Say, Sentence } from '../locales/translator.js';
import { type Board, nameJump } from '../rules/board.js';
import { applyJumps, countPegs } from '../rules/position.js';
import { centreHole } from '../rules/symmetry.js';

interface Context {
  newRecord: boolean;
  hasButtons: boolean;
}

/** The status line: what has just happened, then how the game stands. */
export function statusText(game: Game, context: Context, say: Say): string {
  const { run, notice, walkthrough } = game;
  const sentences = walkthrough
    ? [...walkthroughSentences(run.start.board, walkthrough, say), notice]
    : [notice, ...standing(game, context)];
  const end = walkthrough ? applyJumps(run.start, walkthrough.jumps) : run.position;
  const pegsLeft = say('pegsLeft', { count: countPegs(end) });
  return sentences
    .flatMap((sentence) => (sentence ? say(sentence[0], { pegsLeft, ...sentence[1] }) : []))
    .join(' ');
}

function standing(game: Game, { newRecord, hasButtons }: Context): (Sentence | undefined)[] {
  const { run, coach, advice } = game;
  const { board, goal } = run.start;
  const lastJump = run.jumps.at(-1);
  const record: Sentence | undefined = newRecord ? ['newRecord'] : undefined;
  const thinking: Sentence | undefined = game.thinking ? ['thinking'] : undefined;
  const verdict = [...(advice ? adviceSentences(game, advice) : []), thinking];

  switch (run.status) {
    case 'won':
      if (!lastJump) return [['startsSolved'], ['pegSymbols']];
      return [
        [board.name === 'english' && lastJump.to === centreHole(board) ? 'wonInCentre' : 'won'],
        record,
      ];
    case 'finished':
      return [['finished'], record, thinking];
    case 'stuck':
      if (!lastJump) return [['startsStuck']];
      return [
        [countPegs(run.position) > 1 ? 'stuck' : 'offTheRing'],
        ...verdict.slice(advice ? 1 : 0),
        hasButtons ? ['undoOrFinish'] : undefined,
      ];
  }
  if (game.hintMode !== 'off' && coach.proof([run.start])?.verdict === 'lost')
    return game.notice?.[0] === 'unsolvable' ? [] : [['unsolvable']];
  // That notice holds the verdict already.
  if (game.notice?.[0] === 'rewound') return [];
  if (game.notice || game.consultation.question) return verdict;
  if (lastJump) return [['standing'], ...verdict];
  return [
    goal === null ? ['intro'] : ['introRinged', { goal: board.holes[goal].name }],
    ...verdict,
  ];
}

function adviceSentences(
  { run, selected }: Game,
  { verdict, jump, lastWinnable, pinpointed }: Advice,
): Sentence[] {
  const { board } = run.start;
  const hint = jump && { ...nameJump(board, jump) };
  // After "13 can jump to 6", "You can still win" would seem to be about that jump.
  if (verdict === 'winnable')
    return hint ? [['hintProven', hint]] : selected === undefined ? [['winnable']] : [];
  if (verdict === 'unknown') return hint ? [['unknown'], ['hintUnproven', hint]] : [['unknown']];
  if (lastWinnable < 0) return [['lost']];
  const losing = { ...nameJump(board, run.jumps[lastWinnable]), step: lastWinnable + 1 };
  return [['lost'], [pinpointed ? 'lostBy' : 'winnableBefore', losing]];
}

function walkthroughSentences(
  board: Board,
  { jumps, step, title, fault }: Walkthrough,
  say: Say,
): (Sentence | undefined)[] {
  const count = jumps.length;
  return [
    fault ? ['badStep', { step: count + 1, reason: describeReason(fault, say) }] : title,
    step < count
      ? ['replayStep', { ...nameJump(board, jumps[step]), step: step + 1, count }]
      : count
        ? [fault ? 'replayAtFault' : 'replayEnd']
        : undefined,
  ];
}
