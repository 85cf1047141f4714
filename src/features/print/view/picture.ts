import { guard } from 'lit/directives/guard.js';
import { diagram } from '../../../board/diagram.js';
import { elementOf } from '../../../board/shape-element.js';
import type { Position } from '../../../core/rules/position.js';

/** Guarded, since a long sheet has many diagrams and they seldom change. */
export function diagramView(position: Position, title: string, forCounters = false): unknown {
  return guard([position, title, forCounters], () =>
    elementOf(diagram(position, { title, forCounters })),
  );
}
