import { type Scene, sceneOfPosition } from '../../board/scene.js';
import type { Around, Deal } from './deal.js';
import type { PlayState } from './game.js';
import type { Player } from './player.js';
import { isFullBoardUnaided } from './stars.js';

/** The board as a game leaves it, with a plus wherever the held peg can land. */
export function sceneOfPlay({ run, selected, motion }: PlayState, pointedAt?: number): Scene {
  const { position, holes } = sceneOfPosition(run.position);
  const held = run.openJumps.filter(({ from }) => from === selected);
  for (const { from } of run.openJumps) holes[from].jumps++;
  for (const { to } of held) holes[to].mark = 'target';
  return { position, holes, selected, motion, preview: held.find(({ to }) => to === pointedAt) };
}

export function sceneOf(player: Player, around: Around, pointedAt: number | undefined): Scene {
  const { game, coach, mode } = player;
  if (mode) return mode.scene(pointedAt);
  const scene = {
    ...sceneOfPlay(game.state, pointedAt),
    overlay: around.overlay?.(game.run.position),
    celebration: celebrationOf(player.deal!),
  };
  return coach?.marked(scene) ?? scene;
}

export function celebrationOf({ game: { run }, isRehearsal }: Deal): Scene['celebration'] {
  if (run.status !== 'won') return undefined;
  if (run.aided) return 'small';
  return isFullBoardUnaided(run) && !isRehearsal ? 'grand' : 'fine';
}
