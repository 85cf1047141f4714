import { type Mark, type Scene, sceneOfPosition } from '../../board/scene.js';
import { type Position, isWon } from '../../core/rules/position.js';
import type { Verdict } from '../../core/rules/verdict.js';
import type { Fault } from '../../engine/check/fault.js';
import type { GameHost } from './deal.js';
import { type GameView, type PlayState, openJumps, shownPosition } from '../model/play-state.js';
import { isFullBoardUnaided } from './stars.js';

const MARK_OF_VERDICT: Record<Verdict, Mark> = {
  winnable: 'winning',
  lost: 'losing',
  unknown: 'target',
};

type ShownGame = Pick<GameView, 'state' | 'advice' | 'verdictAfter'>;

export function sceneOf(game: ShownGame, pointedAt: number | undefined, host?: GameHost): Scene {
  const { state, advice } = game;
  const { selected, walkthrough, motion } = state;
  const { position, holes } = sceneOfPosition(shownPosition(state));
  const open = openJumps(state);
  const held = open.filter(({ from }) => from === selected);

  for (const { from } of open) holes[from].jumps++;
  for (const jump of held) {
    const isHinted = advice?.jump?.from === jump.from && advice.jump.to === jump.to;
    const hintMark = advice?.verdict === 'winnable' ? 'hint' : 'unproven';
    holes[jump.to].mark = isHinted
      ? hintMark
      : MARK_OF_VERDICT[game.verdictAfter(jump) ?? 'unknown'];
  }
  const fault = shownFault(state);
  position.board.holes.forEach(({ name }, hole) => {
    if (name === fault?.from) holes[hole].wrong = 'from';
    if (name === fault?.to) holes[hole].wrong = 'to';
  });
  const preview = walkthrough
    ? walkthrough.jumps[walkthrough.played]
    : held.find(({ to }) => to === pointedAt);
  const celebration = celebrationOf(state, position, host);
  const overlay = host?.boardMarks?.(state);
  return {
    position,
    holes,
    selected,
    preview,
    motion,
    judgedJumps: judgedJumpsOf(game),
    overlay,
    celebration,
  };
}

/** A typed answer's bad jump, while the board shows the position in which it fails. */
export function shownFault({ walkthrough, notice, run }: PlayState): Fault | undefined {
  if (walkthrough) {
    return walkthrough.played === walkthrough.jumps.length ? walkthrough.fault : undefined;
  }
  return notice?.kind === 'badAnswer' && !run.jumps.length ? notice.fault : undefined;
}

/** It gives way while a peg is held, whose own marks then say the same. */
function judgedJumpsOf(game: ShownGame): Scene['judgedJumps'] {
  const { losingJump, selected } = game.state;
  if (!losingJump || selected !== undefined) return undefined;
  return openJumps(game.state).flatMap((jump): NonNullable<Scene['judgedJumps']> => {
    const verdict = game.verdictAfter(jump);
    if (verdict === 'winnable') return [{ jump, mark: 'winning' }];
    const wasPlayed = jump.from === losingJump.from && jump.to === losingJump.to;
    return wasPlayed && verdict === 'lost' ? [{ jump, mark: 'losing' }] : [];
  });
}

function celebrationOf(
  { run, walkthrough }: PlayState,
  shown: Position,
  host: GameHost | undefined,
): Scene['celebration'] {
  if (walkthrough) return isWon(shown) ? 'small' : undefined;
  if (run.status !== 'won') return undefined;
  if (run.aided) return 'small';
  return isFullBoardUnaided(run) && !host?.isRehearsal ? 'grand' : 'fine';
}
