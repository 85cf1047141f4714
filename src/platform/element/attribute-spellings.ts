import type { ReactiveElement } from 'lit';
import { Late } from '../late.js';
import { PresenceController } from './presence-controller.js';

const slips = new Late(() => import('./slips.js'));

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
    else if (!meant && isNew && !isGlobal(name))
      slips.use(({ warnOfSlip }) => warnOfSlip(host, name)).catch(() => undefined);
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

/** Whether any element may have it. */
function isGlobal(name: string): boolean {
  return (
    name in HTMLElement.prototype || /^(class|tabindex|exportparts|(data|aria)-.*)$/.test(name)
  );
}
