/** Checks the texts of a language that a site has added, and names their faults in the console. */

import type { Message } from '../../core/texts/format.js';
import type { MessageKey } from '../../locales/en.js';
import { ownLocales } from './registry.js';

const checked = new WeakMap<object, Map<MessageKey, boolean>>();

const formsOf = (message: Message): string[] =>
  typeof message === 'string' ? [message] : Object.values(message);

const placeholdersIn = (message: Message): string[] =>
  formsOf(message)
    .join(' ')
    .match(/\{[^{}]*\}/g) ?? [];

export function isMessage(value: unknown): value is Message {
  if (typeof value === 'string') return true;
  const forms: Record<string, unknown> = Object(value);
  return 'other' in forms && Object.values(forms).every((form) => typeof form === 'string');
}

/** The site's text for a key, unless it has none or that one cannot be shown. */
export function ownMessage(tag: string, key: MessageKey, english: Message): Message | undefined {
  const table = ownLocales().get(tag);
  const message = table?.[key];
  // A translator's tool leaves what is not done yet empty.
  if (!table || !message) return undefined;
  const verdicts = checked.get(table) ?? new Map<MessageKey, boolean>();
  checked.set(table, verdicts);
  if (!verdicts.has(key)) {
    const warn = (fault: string): void =>
      console.warn(`<peg-solitaire>: The ${tag} text “${key}” ${fault}.`);
    verdicts.set(key, isUsable(message, english, warn));
  }
  return verdicts.get(key) ? message : undefined;
}

function isUsable(message: unknown, english: Message, warn: (fault: string) => void): boolean {
  if (!isMessage(message)) {
    warn('must be a text, or plural forms that include “other”');
    return false;
  }
  const [used, offered] = [placeholdersIn(message), placeholdersIn(english)];
  const wrong = used.find((name) => !offered.includes(name));
  const lacking = offered.find((name) => !used.includes(name));
  if (wrong)
    warn(`has ${wrong}, but takes ${[...new Set(offered)].join(', ') || 'no placeholder'}`);
  else if (lacking) warn(`lacks ${lacking}`);
  return !wrong;
}
