import type { Fault } from '../check/marking.js';
import { type GameView, type PlayState, openJumps, shownPosition } from '../game/play-state.js';
import { type Jump, findHole } from '../rules/board.js';
import { type Position, hasPeg } from '../rules/position.js';
import type { Verdict } from '../rules/verdict.js';

export type Mark = 'target' | 'hint' | 'unproven' | 'winning' | 'losing';

const MARK_OF_VERDICT: Record<Verdict, Mark> = {
  winnable: 'winning',
  lost: 'losing',
  unknown: 'target',
};

export interface HoleState {
  peg: boolean;
  /** How many jumps its peg can make. */
  jumps: number;
  /** Set on the selected peg's destinations. */
  mark?: Mark;
  /** Whether a typed answer's bad jump names this hole. */
  isWrong: boolean;
}

/** What the board shows. Its drawing and its buttons are both made from this. */
export interface Scene {
  position: Position;
  holes: HoleState[];
  selected: number | undefined;
  /** The jump that is pointed at, or comes next in a walkthrough. */
  preview: Jump | undefined;
  /** A typed answer's bad jump, as far as its holes exist. */
  wrong: { from: number | undefined; to: number | undefined };
}

export function sceneOf(game: GameView, pointedAt: number | undefined): Scene {
  const { state, advice } = game;
  const { selected, walkthrough } = state;
  const position = shownPosition(state);
  const open = openJumps(state);
  const held = open.filter(({ from }) => from === selected);
  const fault = shownFault(state);

  const markOf = (jump: Jump): Mark => {
    const isHinted = advice?.jump?.from === jump.from && advice.jump.to === jump.to;
    if (isHinted) return advice.verdict === 'winnable' ? 'hint' : 'unproven';
    return MARK_OF_VERDICT[game.verdictAfter(jump) ?? 'unknown'];
  };
  const holes = position.board.holes.map(({ name }, hole): HoleState => {
    const arriving = held.find(({ to }) => to === hole);
    return {
      peg: hasPeg(position, hole),
      jumps: open.filter(({ from }) => from === hole).length,
      mark: arriving && markOf(arriving),
      isWrong: name === fault?.from || name === fault?.to,
    };
  });
  const preview = walkthrough
    ? walkthrough.jumps[walkthrough.played]
    : held.find(({ to }) => to === pointedAt);
  const [from, to] = [fault?.from, fault?.to].map((name) => findHole(position.board, name ?? ''));
  return { position, holes, selected, preview, wrong: { from, to } };
}

/** A typed answer's bad jump, while the board shows the position in which it fails. */
export function shownFault({ walkthrough, notice, run }: PlayState): Fault | undefined {
  if (walkthrough) {
    return walkthrough.played === walkthrough.jumps.length ? walkthrough.fault : undefined;
  }
  return notice?.kind === 'badAnswer' && !run.jumps.length ? notice.fault : undefined;
}
