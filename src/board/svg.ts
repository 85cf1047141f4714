import { Problem } from '../core/problem.js';
import { onPuzzle } from '../engine/arguments.js';
import { diagram, svgFile } from './diagram.js';

/** The printed diagram, as the text of a stand-alone SVG. `labels: false` leaves the holes unnamed. */
export function toSvg(puzzle: string, options?: { labels?: boolean }): string {
  return onPuzzle(puzzle, (position) => {
    if (typeof (options ?? {}) !== 'object') {
      throw new Problem('wrongType', { name: 'options', type: 'object' });
    }
    const labels = options?.labels ?? true;
    if (typeof labels !== 'boolean') {
      throw new Problem('wrongType', { name: 'labels', type: 'boolean' });
    }
    return svgFile(diagram(position, { labels }));
  });
}
