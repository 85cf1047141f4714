import type { Game } from '../game/game.js';
import { type Jump, findHole } from '../rules/board.js';
import { type Position, hasPeg } from '../rules/position.js';

export type Mark = 'target' | 'hint' | 'unproven' | 'winning' | 'losing';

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

export function sceneOf(game: Game, pointedAt: number | undefined): Scene {
  const { shown: position, choices, selected, walkthrough, advice } = game;
  const held = choices.filter(({ from }) => from === selected);

  const markOf = (jump: Jump): Mark => {
    const hinted = advice?.jump?.from === jump.from && advice.jump.to === jump.to;
    if (hinted) return advice.verdict === 'winnable' ? 'hint' : 'unproven';
    const verdict = game.hintMode === 'live' && game.consultation.verdictAfter(jump);
    return verdict === 'winnable' ? 'winning' : verdict === 'lost' ? 'losing' : 'target';
  };
  const fault = walkthrough?.step === walkthrough?.jumps.length ? walkthrough?.fault : undefined;
  const holes = position.board.holes.map(({ name }, hole): HoleState => {
    const arriving = held.find(({ to }) => to === hole);
    return {
      peg: hasPeg(position, hole),
      jumps: choices.filter(({ from }) => from === hole).length,
      mark: arriving && markOf(arriving),
      isWrong: name === fault?.from || name === fault?.to,
    };
  });
  const preview = walkthrough
    ? walkthrough.jumps[walkthrough.step]
    : held.find(({ to }) => to === pointedAt);
  const [from, to] = [fault?.from, fault?.to].map((name) => findHole(position.board, name ?? ''));
  return { position, holes, selected, preview, wrong: { from, to } };
}
