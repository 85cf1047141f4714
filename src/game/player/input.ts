/** Hands a person's presses and keys to the game, or to the mode that has the board. */
import type { BoardPlayer } from '../../board/input/board-input.js';
import type { Game } from './game.js';
import type { Player } from './player.js';

const TEXT_FIELDS = 'textarea, input:not([type=checkbox])';

export function boardPlayer(player: Player): BoardPlayer {
  const played = (): Game | undefined => (player.mode ? player.mode.played : player.playing);
  return {
    get state() {
      const { deal, mode, trouble } = player;
      if (!deal || trouble) return undefined;
      const state = played()?.state;
      return {
        game: deal.game,
        board: (mode?.scene(undefined).position ?? deal.game.run.start).board,
        openJumps: state?.run.openJumps ?? [],
        selected: state?.selected,
        landed: state?.motion?.jump.to,
      };
    },
    press(hole) {
      if (player.panel?.name === 'menu') player.open(undefined);
      (played() ?? player.mode)?.press?.(hole);
    },
    select: (hole) => played()?.select(hole),
    deselect: () => played()?.deselect(),
    drop: (from, to) => played()?.attempt(from, to, true),
  };
}

/** Escape closes a mode, unless it has let go of a peg or closed something else. */
export function onGameKey({ mode, playing, hasButtons }: Player, event: KeyboardEvent): void {
  const close = mode?.actions.find((action) => action && action.name === 'closeMode');
  const intent = undoOrRedo(event);
  if (event.key === 'Escape' && close && !event.defaultPrevented) close.act();
  else if (intent && playing && hasButtons && (!mode || mode.played === playing)) playing[intent]();
  else return;
  event.preventDefault();
}

/** Ctrl+Z and ⌘Z undo. With Shift they redo, as Ctrl+Y does. A text field keeps them for itself. */
function undoOrRedo(event: KeyboardEvent): 'undo' | 'redo' | undefined {
  const { key, code, ctrlKey, metaKey, altKey, shiftKey, target } = event;
  if (!(ctrlKey || metaKey) || altKey || (target as Element).matches(TEXT_FIELDS)) return undefined;
  // A keyboard with no Latin letters goes by the key's place.
  const letter = /^[ -~]$/.test(key) ? key.toUpperCase() : code.replace('Key', '');
  if (letter === 'Z') return shiftKey ? 'redo' : 'undo';
  return letter === 'Y' && ctrlKey ? 'redo' : undefined;
}
