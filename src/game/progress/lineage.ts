/**
 * Where a game came from: how often it was changed in each sitting, by the sitting's random name.
 * That tells a later state of one game from another game, with no clock.
 */
import { freshSeed } from '../../core/random.js';
import { isCount, isObject } from '../../platform/storage/format.js';

export type Lineage = Readonly<Record<string, number>>;

export function freshName(): string {
  return freshSeed().slice(0, 6);
}

export function isName(value: unknown): value is string {
  return typeof value === 'string' && /^[\da-z]{1,8}$/.test(value);
}

export function readLineage(stored: unknown): Lineage | undefined {
  if (!isObject(stored)) return undefined;
  const isSound = Object.entries(stored).every(([name, n]) => isName(name) && isCount(n));
  return isSound ? joined([stored as Lineage]) : undefined;
}

/** Whether `later` has had every change that `earlier` has. */
export function includes(later: Lineage, earlier: Lineage): boolean {
  return Object.entries(earlier).every(([name, count]) => count <= (later[name] ?? 0));
}

/** The changes of all of them. Names are sorted, so that equal lineages are equal text. */
export function joined(lineages: readonly Lineage[]): Lineage {
  const names = [...new Set(lineages.flatMap(Object.keys))].sort();
  const countOf = (name: string): number => Math.max(...lineages.map((one) => one[name] ?? 0));
  return Object.fromEntries(names.map((name) => [name, countOf(name)]));
}

export function withChange(lineage: Lineage, sitting: string): Lineage {
  return joined([lineage, { [sitting]: (lineage[sitting] ?? 0) + 1 }]);
}

export function totalOf(lineage: Lineage): number {
  return Object.values(lineage).reduce((sum, count) => sum + count, 0);
}
