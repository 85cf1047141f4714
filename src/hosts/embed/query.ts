/** Settings as an address holds them: texts, by the names of attributes and CSS properties. */
export type Query = Record<string, string>;

export function settingsIn(search: string): Query {
  return Object.fromEntries(new URLSearchParams(search));
}

export function pick(settings: Query, names: readonly string[]): Query {
  return Object.fromEntries(Object.entries(settings).filter(([name]) => names.includes(name)));
}

export function omit(settings: Query, names: readonly string[]): Query {
  return Object.fromEntries(Object.entries(settings).filter(([name]) => !names.includes(name)));
}
