/** Warns of an attribute whose name is nearly a known one, or belongs on another element. */
import type { ReactiveElement } from 'lit';
import { ATTRIBUTES } from 'virtual:element-facts';

/** How many letters may be wrong in a name that is taken for a slip. */
const MAX_SLIPS = 2;
const SHORTEST_NAME = 4;

/** Attributes that do on one element what the first does on another. */
const COUNTERPARTS: Record<string, string[]> = {
  puzzle: ['specials'],
  puzzles: ['specials'],
  daily: ['date'],
  date: ['daily'],
  hints: ['solutions'],
  solutions: ['hints'],
};

function elementsThatTake(attribute: string): string[] {
  return Object.keys(ATTRIBUTES).filter((tag) => ATTRIBUTES[tag].includes(attribute));
}

export function warnOfSlip(host: ReactiveElement, name: string): void {
  if (name.length < SHORTEST_NAME) return;
  const { observedAttributes } = host.constructor as typeof ReactiveElement;
  const meant = observedAttributes.find(
    (known) =>
      COUNTERPARTS[name]?.includes(known) ||
      known.endsWith(`-${name}`) ||
      editDistance(known, name) <= MAX_SLIPS,
  );
  const siblings = elementsThatTake(name).map((tag) => `<${tag}>`);
  const advice = [
    meant && `Did you mean "${meant}"?`,
    siblings.length && `It belongs on ${siblings.join(' or ')}.`,
  ].filter(Boolean);
  if (advice.length)
    console.warn(`<${host.localName}> has no attribute "${name}". ${advice.join(' ')}`);
}

/** How many letters must be added, dropped or changed to turn one word into the other. */
function editDistance(from: string, to: string): number {
  let above = Array.from({ length: to.length + 1 }, (_, i) => i);
  [...from].forEach((letter, row) => {
    const here = [row + 1];
    [...to].forEach((other, i) => {
      const change = letter === other ? 0 : 1;
      here.push(Math.min(above[i] + change, above[i + 1] + 1, here[i] + 1));
    });
    above = here;
  });
  return above[to.length];
}
