import { guard } from 'lit/directives/guard.js';
import type { Position } from '../../../core/rules/position.js';
import { SVG_NAMESPACE, type Shape, diagram } from '../../../board/diagram.js';

/** Guarded, since a long sheet has many diagrams and they seldom change. */
export function diagramView(position: Position, title: string, forCounters = false): unknown {
  return guard([position, title, forCounters], () =>
    elementOf(diagram(position, { title, forCounters })),
  );
}

/** No markup is parsed, so the strictest policy allows it. */
export function elementOf({ tag, attributes, content }: Shape): Element {
  const element = document.createElementNS(SVG_NAMESPACE, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...(typeof content === 'string' ? [content] : content.map(elementOf)));
  return element;
}
