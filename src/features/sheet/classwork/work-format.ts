/**
 * What has been played on a sheet. It is one pupil's classwork, and so no part of `progress`.
 *
 *     key    peg-solitaire:work:CODE
 *     value  { version: 1, clearedAt, owner?, challenges: { "INDEX PUZZLE": { playedAt, helped, last, best? } } }
 *
 * CODE is the sheet's, before any Replace. `last` is the run on the board, and `best` the best one
 * that has ended: both are results. Help is for good. Times are in milliseconds since 1970, and what
 * was played before `clearedAt` was an earlier pupil's. `owner` is `{ name, typedAt }`.
 */

import { type Result, betterResult, readResult } from '../../../game/progress/result.js';
import {
  type Fields,
  type Format,
  higher,
  isObject,
  isTime,
} from '../../../platform/storage/format.js';

export interface ChallengeRecord {
  readonly playedAt: number;
  readonly helped: boolean;
  readonly last: Result | undefined;
  readonly best: Result | undefined;
}

interface Owner {
  readonly name: string;
  readonly typedAt: number;
}

export interface StoredWork {
  readonly clearedAt: number;
  readonly owner?: Owner;
  readonly challenges: Readonly<Record<string, ChallengeRecord>>;
}

export const NO_WORK: StoredWork = { clearedAt: 0, challenges: {} };
const NOBODY: Owner = { name: '', typedAt: 0 };
const MAX_SHEETS = 60;

export const WORK_FORMAT: Format<StoredWork> = {
  sort: 'work',
  version: 1,
  read: readWork,
  write: (work) => ({ ...work }),
  merge(a, b) {
    const clearedAt = Math.max(a.clearedAt, b.clearedAt);
    const challenges: Record<string, ChallengeRecord> = {};
    for (const [key, record] of [a, b].flatMap((work) => Object.entries(work.challenges))) {
      if (record.playedAt > clearedAt)
        challenges[key] = mergeRecords(challenges[key] ?? record, record);
    }
    const owner = higher(a.owner ?? NOBODY, b.owner ?? NOBODY, ({ typedAt }) => [typedAt]);
    return { clearedAt, owner: owner.typedAt > clearedAt ? owner : undefined, challenges };
  },
  surplus: (items) =>
    items
      .map(([key, fields]) => ({ key, time: lastChangeOf(readWork(fields)) }))
      .sort((a, b) => b.time - a.time)
      .slice(MAX_SHEETS)
      .map(({ key }) => key),
};

export function lastChangeOf({ clearedAt, owner = NOBODY, challenges }: StoredWork): number {
  return Math.max(
    clearedAt,
    owner.typedAt,
    ...Object.values(challenges).map(({ playedAt }) => playedAt),
  );
}

function readWork({ clearedAt, owner, challenges }: Fields): StoredWork {
  const records = Object.entries(isObject(challenges) ? challenges : {}).map(([key, stored]) => {
    const { playedAt, helped, last, best } = Object(stored);
    const record: ChallengeRecord = {
      playedAt: isTime(playedAt) ? playedAt : 0,
      helped: Boolean(helped),
      last: readResult(last),
      best: readResult(best),
    };
    return [key, record];
  });
  const { name, typedAt } = Object(owner);
  return {
    clearedAt: isTime(clearedAt) ? clearedAt : 0,
    owner: typeof name === 'string' && isTime(typedAt) ? { name, typedAt } : undefined,
    challenges: Object.fromEntries(records),
  };
}

function mergeRecords(a: ChallengeRecord, b: ChallengeRecord): ChallengeRecord {
  const { playedAt, last } = higher(a, b, (one) => [one.playedAt]);
  return { playedAt, helped: a.helped || b.helped, last, best: betterResult(a.best, b.best) };
}
