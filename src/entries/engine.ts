import { withPegErrors } from '../engine/peg-error.js';
import {
  type ProgressData,
  mergeProgress as mergeWith,
} from '../platform/storage/progress-data.js';
import { FORMATS } from './formats.js';

export * from '../engine/api.js';
export * from '../engine/daily/api.js';
export * from '../engine/practice/api.js';
export * from '../engine/review/api.js';
export { PegError } from '../engine/peg-error.js';
export { toSvg } from '../board/svg.js';
export type { ProgressData };

/** Merges a player's progress from two places. `null` and `undefined` are none. */
export function mergeProgress(a: unknown, b: unknown): ProgressData {
  return withPegErrors(() => mergeWith(a, b, FORMATS));
}
