/** What the board shows of a game. */
import { type TemplateResult, svg } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { translate } from '../../board/drawing/pieces.js';
import { type Point, geometry } from '../../board/geometry.js';
import { type Scene, sceneOfPosition } from '../../board/scene.js';
import type { Board } from '../../core/rules/board.js';
import { holesOf } from '../../core/rules/moves.js';
import { parts } from '../parts.js';
import type { Around, Deal } from './deal.js';
import type { PlayState } from './game.js';
import type { Player } from './player.js';
import { isFullBoardUnaided } from './stars.js';

/** The board as a game leaves it, with a plus wherever the held peg can land. */
export function sceneOfPlay(
  { run, selected, motion, notice }: PlayState,
  pointedAt?: number,
): Scene {
  const { position, holes } = sceneOfPosition(run.position);
  const { points } = geometry(position.board);
  const held = run.openJumps.filter(({ from }) => from === selected);
  for (const { from } of run.openJumps) holes[from].jumps++;
  for (const { to } of held) holes[to].mark = 'target';
  const chain = run.chain.length > 1 && !run.over ? holesOf(run.chain) : undefined;
  const toPress = held.length ? held.map(({ to }) => to) : run.openJumps.map(({ from }) => from);
  const beckoning = notice?.isSlip ? [...new Set(toPress)] : [];
  return {
    position,
    holes,
    selected,
    motion,
    preview: held.find(({ to }) => to === pointedAt),
    underlay: chain && svg`<path class="trail" d=${lineThrough(position.board, chain)} />`,
    overlay: [
      chain && chainCount(points[chain.at(-1)!], chain.length - 1),
      keyed(
        notice,
        beckoning.map((hole) => beckon(points[hole])),
      ),
    ],
  };
}

export function sceneOf(player: Player, around: Around, pointedAt: number | undefined): Scene {
  const { game, coach, mode } = player;
  if (mode) return mode.scene(pointedAt);
  const scene = sceneOfPlay(game.state, pointedAt);
  scene.overlay = [scene.overlay, around.overlay?.(game.run.position)];
  scene.celebration = celebrationOf(player.deal!);
  if (scene.celebration) scene.underlay = parts.result.now?.routeView(game.run);
  return coach?.marked(scene) ?? scene;
}

function celebrationOf({ game: { run }, isRehearsal }: Deal): Scene['celebration'] {
  if (run.status !== 'won') return undefined;
  if (run.aided) return 'small';
  return isFullBoardUnaided(run) && !isRehearsal ? 'grand' : 'fine';
}

export function lineThrough(board: Board, holes: readonly number[]): string {
  const { points } = geometry(board);
  return `M${holes.map((hole) => `${points[hole].x} ${points[hole].y}`).join('L')}`;
}

/** Each new count is a new element, so that it is animated again. */
function chainCount(point: Point, count: number): unknown {
  return keyed(
    count,
    svg`<g transform=${translate(point)}><text class="count" y="12">×${count}</text></g>`,
  );
}

/** A ring around what can be pressed. */
function beckon(point: Point): TemplateResult {
  return svg`<g class="beckon" transform=${translate(point)}><circle r="42" /><circle r="42" /></g>`;
}
