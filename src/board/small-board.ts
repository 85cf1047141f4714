import { type TemplateResult, css, html } from 'lit';
import { type Position, hasPeg } from '../core/rules/position.js';
import { circles, frame, geometry, viewBox } from './geometry.js';

/** A position as a picture of a few paths, which stays clear at the size of a thumb. */
export function smallBoard(position: Position): TemplateResult {
  const shape = geometry(position.board);
  const { points, plate, flatPlate } = shape;
  const pegs = points.filter((_, hole) => hasPeg(position, hole));
  const goal = points.filter((_, hole) => hole === position.goal);
  return html`<svg class="small-board" viewBox=${viewBox(frame(shape, 76))} aria-hidden="true">
    <path class="small-edge" d=${plate} />
    <path class="small-plate" d=${plate} />
    <path class="small-flat" d=${flatPlate} />
    <path class="small-holes" d=${circles(points, 14)} />
    <path class="small-pegs" d=${circles(pegs, 40)} />
    <path class="small-ring" d=${circles(goal, 50)} />
  </svg>`;
}

export const smallBoardStyles = css`
  .small-board {
    aspect-ratio: 1;
    fill: none;
    stroke-linecap: round;
  }

  .small-edge {
    stroke: var(--text);
    stroke-width: 146;
    stroke-opacity: 0.4;
  }

  @media not all and (forced-colors: active) {
    .flat :is(.small-edge, .small-plate) {
      display: none;
    }

    .flat .small-flat {
      stroke: var(--wood);
      stroke-width: 132;
    }
  }

  .small-plate {
    stroke: var(--wood);
    stroke-width: 132;
  }

  .small-holes {
    fill: var(--outline);
  }

  .small-pegs {
    fill: var(--marble);
  }

  .small-ring {
    stroke: var(--ink);
    stroke-width: 14;
  }
`;
