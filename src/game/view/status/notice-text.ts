/** What has just happened, in words. */
import { nameJump } from '../../../core/rules/board.js';
import { type Fault, describeReason } from '../../../engine/check/fault.js';
import type { Notice } from '../../model/notice.js';
import { openJumps } from '../../model/play-state.js';
import type { GameScreen } from '../game-screen.js';
import { type Sentence, pegsLeftIn } from './sentence.js';

const SHOWN_BY_THE_BOARD: Notice['kind'][] = ['jumped', 'undone', 'selected'];
const NAMING_HOLES: Notice['kind'][] = ['cannotMove', 'refused', 'badAnswer'];

export function noticeSentence(screen: GameScreen, notice: Notice): Sentence {
  return {
    text: noticeText(screen, notice),
    isOnlySpoken: SHOWN_BY_THE_BOARD.includes(notice.kind),
    namesHoles: NAMING_HOLES.includes(notice.kind),
  };
}

function noticeText(screen: GameScreen, notice: Notice): string {
  const { game, say } = screen;
  const { position } = game.state.run;
  const { board } = position;
  const nameOf = (hole: number): string => board.holes[hole].name;
  const pegsLeft = pegsLeftIn(position, say);
  switch (notice.kind) {
    case 'jumped':
    case 'undone':
      return say(notice.kind, { ...nameJump(board, notice.jump), ...pegsLeft });
    case 'rewound':
      return say('rewound', { count: notice.count, ...pegsLeft });
    case 'selected': {
      const jumps = openJumps(game.state).filter(({ from }) => from === notice.hole);
      const choices = jumps.map(({ to }) => nameOf(to)).join(', ');
      return say('selected', { from: nameOf(notice.hole), choices });
    }
    case 'cannotMove':
      return say('cannotMove', { from: nameOf(notice.hole) });
    case 'refused':
      return say(notice.reason, { from: nameOf(notice.from), to: nameOf(notice.to) });
    case 'badAnswer':
      return notice.fault ? faultText(screen, notice.fault) : say('noJumps');
    case 'problem':
      return say(notice.problem.code, notice.problem.values);
    default:
      return say(notice.kind, pegsLeft);
  }
}

export function faultText({ say }: GameScreen, fault: Fault): string {
  const reason = describeReason(fault, say);
  return fault.code === 'answerTooLong' ? reason : say('badStep', { step: fault.step, reason });
}
