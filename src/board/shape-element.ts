import { SVG_NAMESPACE, type Shape } from './diagram.js';

/** No markup is parsed, so the strictest policy allows it. */
export function elementOf({ tag, attributes, content }: Shape): Element {
  const element = document.createElementNS(SVG_NAMESPACE, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...(typeof content === 'string' ? [content] : content.map(elementOf)));
  return element;
}
