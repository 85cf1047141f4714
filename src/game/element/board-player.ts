import type { BoardPlayer } from '../../board/input/board-input.js';
import { openJumps } from '../model/play-state.js';
import type { PlayedGame } from '../parts/board-mode.js';
import type { Session } from '../owners/dealer.js';
import type { Controls } from './controls.js';

/** Hands the board's input to the game, or to the mode that has the board. */
export function boardPlayer(session: Session, controls: Controls): BoardPlayer {
  const played = (): PlayedGame | undefined => {
    if (controls.mode) return controls.mode.played;
    return session.shown && { view: session.shown.game, act: (intent) => session.act(intent) };
  };
  return {
    get state() {
      const game = session.shown?.game;
      if (!game) return undefined;
      const state = played()?.view.state;
      return {
        game,
        board: (controls.mode?.scene(undefined).position ?? game.state.run.start).board,
        openJumps: state ? openJumps(state) : [],
        selected: state?.selected,
        landed: state?.motion?.jump.to,
      };
    },
    press(hole) {
      if (controls.isMenuOpen) controls.closeMenu();
      if (played()) played()!.act((game) => game.press(hole));
      else controls.mode?.press?.(hole);
    },
    select: (hole) => played()?.act((game) => game.select(hole)),
    deselect: () => played()?.act((game) => game.deselect()),
    drop: (from, to) => played()?.act((game) => game.attempt(from, to, true)),
  };
}
