import type { ReactiveElement } from 'lit';
import { PresenceController } from './presence-controller.js';
import { COUNTERPARTS, elementsThatTake } from './siblings.js';

/** How many letters may be wrong in a name that is taken for a slip. */
const MAX_SLIPS = 2;
const SHORTEST_NAME = 4;

/**
 * Reads `startsize` and `start_size` as `start-size`, since server rendering and some editors write
 * them so, and warns of a name that is nearly an attribute's, or is a sibling's.
 */
export function acceptOtherSpellings(host: ReactiveElement): void {
  const { observedAttributes } = host.constructor as typeof ReactiveElement;
  /** The last value seen under each other spelling. Only a change is passed on, as for any attribute. */
  const seen = new Map<string, string | null>();

  function read(name: string): void {
    const value = host.getAttribute(name);
    if (observedAttributes.includes(name) || seen.get(name) === value) return;
    const isNew = !seen.has(name);
    seen.set(name, value);
    const meant = observedAttributes.find((known) => lettersOf(known) === lettersOf(name));
    if (meant && !host.hasAttribute(meant)) host.attributeChangedCallback(meant, null, value);
    else if (!meant && isNew) warnOfSlip(name);
  }

  function warnOfSlip(name: string): void {
    if (name.length < SHORTEST_NAME || name in HTMLElement.prototype) return;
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

  const observer = new MutationObserver((changes) => {
    for (const { attributeName } of changes) read(attributeName!);
  });
  new PresenceController(host, {
    arrived() {
      observer.observe(host, { attributes: true });
      for (const name of host.getAttributeNames()) read(name);
    },
  });
}

function lettersOf(name: string): string {
  return name.replace(/[-_]/g, '');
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
