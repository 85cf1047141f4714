import type { BoardPlayer } from '../../board/input/board-input.js';
import { openJumps } from '../model/play-state.js';
import type { Session } from '../session/session.js';
import type { Controls } from './controls.js';

/** Hands the board's input to the game, or to the mode that has the board. */
export function boardPlayer(session: Session, controls: Controls): BoardPlayer {
  return {
    get state() {
      const game = session.shown?.game;
      if (!game) return undefined;
      const { run, selected, motion } = game.state;
      const { mode } = controls;
      return {
        game,
        board: (mode?.position ?? run.start).board,
        openJumps: mode ? [] : openJumps(game.state),
        selected,
        landed: motion?.jump.to,
      };
    },
    press(hole) {
      if (controls.isMenuOpen) controls.closeMenu();
      if (controls.mode) controls.mode.press(hole);
      else session.act((game) => game.press(hole));
    },
    select: (hole) => session.act((game) => game.select(hole)),
    deselect: () => session.act((game) => game.deselect()),
    drop: (from, to) => session.act((game) => game.attempt(from, to, true)),
  };
}
