import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { PegError, mergeProgress, parsePuzzle } from 'peg-solitaire-element/engine';
import { FORMATS } from '../../.build/src/entries/formats.js';
import { MAX_GAMES_OF_A_KIND } from '../../.build/src/game/progress/saved-games.js';
import {
  checkProgress,
  mergeInto,
  progressIn,
} from '../../.build/src/platform/storage/progress-data.js';
import { memoryStore } from '../../.build/src/platform/storage/store.js';

const CROSS = parsePuzzle('cross');
const CROSS_LINE = [
  [9, 7],
  [23, 9],
  [10, 8],
  [7, 9],
  [4, 16],
];

const item = (fields) => fc.record({ version: fc.constant(1), ...fields });
const maybe = (values) => fc.option(values, { nil: undefined });
const small = fc.integer({ min: 1, max: 4 });
const times = fc.array(small, { maxLength: 2 });
const byKey = (keys, items) => fc.dictionary(fc.constantFrom(...keys), items);

const result = fc
  .record({
    pegsLeft: small,
    aided: fc.boolean(),
    moves: small,
    par: fc.option(small),
    line: maybe(fc.constantFrom([[0, 2]], [[3, 1]])),
  })
  .map((fields) => ({ ...fields, won: fields.pegsLeft === 1 }));

/** Lineages came with version 2. */
const gameOf = (jumps, fields) => ({
  version: fields?.lineage ? 2 : 1,
  recipe: { type: 'puzzle', puzzle: CROSS },
  puzzle: CROSS,
  line: CROSS_LINE.slice(0, jumps),
  played: jumps,
  hints: 0,
  undos: 0,
  ...fields,
});

/** Few keys and small numbers, so that the same item often differs a little on each side. */
const progress = item({
  records: byKey(
    [CROSS, 'random:english:10:any:'],
    result.map((one) => ({ version: 1, ...one })),
  ),
  days: byKey(
    ['english::2027-03-14', 'english::2027-03-15'],
    item({
      helped: fc.boolean(),
      begun: fc.boolean(),
      begunOnDay: fc.boolean(),
      counts: fc.boolean(),
      best: maybe(result),
    }),
  ),
  levels: byKey(
    ['main:six', 'a:cross'],
    fc.oneof(
      item({ helped: fc.boolean(), helpedAt: maybe(small), best: maybe(result) }),
      fc.record({ version: fc.constant(2), helps: times, cleared: times, best: maybe(result) }),
    ),
  ),
  lists: byKey(
    ['a'],
    item({
      ids: fc.shuffledSubarray(['cross', 'plus'], { minLength: 2 }),
      course: fc.constantFrom('a', 'b'),
    }),
  ),
  practice: byKey(
    ['main'],
    item({
      turn: fc.nat(1),
      winsBefore: fc.nat(1),
      puzzle: fc.constantFrom(CROSS, parsePuzzle('plus')),
      level: fc.constantFrom(1, 2),
      misses: fc.nat(2),
      helped: fc.boolean(),
      reached: maybe(fc.constantFrom(2, 3)),
      best: small,
      wins: fc.dictionary(fc.constantFrom('a', 'b'), small),
    }),
  ),
  games: byKey(
    ['/a#0 puzzle', '/b#0 full:english'],
    fc
      .tuple(
        fc.nat(5),
        fc.record({
          savedAt: maybe(small),
          best: maybe(result),
          hints: fc.nat(1),
          lineage: maybe(fc.dictionary(fc.constantFrom('a', 'b'), small)),
        }),
      )
      .map((parts) => gameOf(...parts)),
  ),
  help: byKey([CROSS], item({ helpedAt: small, helped: maybe(fc.boolean()) })),
  places: byKey(
    ['level:main'],
    item({ at: fc.constantFrom('six', 'par'), savedAt: small, order: maybe(small) }),
  ),
});

const forAll = (...parts) => fc.assert(fc.property(...parts), { seed: 20270314, numRuns: 300 });
const sameText = (a, b) => assert.equal(JSON.stringify(a), JSON.stringify(b));

describe('the merge', () => {
  it('does not depend on the order', () => {
    forAll(progress, progress, progress, (a, b, c) => {
      sameText(mergeProgress(a, b), mergeProgress(b, a));
      sameText(mergeProgress(mergeProgress(a, b), c), mergeProgress(a, mergeProgress(b, c)));
    });
  });

  it('changes nothing the second time, and leaves what it was given alone', () => {
    forAll(progress, progress, (a, b) => {
      const given = JSON.stringify([a, b]);
      const merged = mergeProgress(a, b);
      for (const again of [a, b, merged, null, undefined])
        sameText(mergeProgress(merged, again), merged);
      assert.equal(JSON.stringify([a, b]), given);
    });
  });

  it('keeps the better result as it was earned, and a day’s help and place in the streak', () => {
    const rank = ({ pegsLeft, aided, won, moves }) =>
      100 * pegsLeft + 10 * aided + (won ? moves : 0);
    forAll(progress, progress, (a, b) => {
      const merged = mergeProgress(a, b);
      for (const sort of ['records', 'days', 'levels']) {
        for (const [key, kept] of Object.entries(merged[sort])) {
          const given = [a, b].flatMap((one) => one[sort][key] ?? []);
          const bestOf = (one) => (sort === 'records' ? one : one.best);
          const ranks = given.flatMap((one) => bestOf(one) ?? []).map(rank);
          assert.equal(bestOf(kept) ? rank(bestOf(kept)) : Infinity, Math.min(...ranks));
          if (sort !== 'days') continue;
          assert.equal(
            kept.helped,
            given.some(({ helped }) => helped),
          );
          assert.ok(kept.counts || !given.some(({ counts }) => counts));
        }
      }
    });
  });

  it('is the same in a store', () => {
    forAll(progress, progress, (a, b) => {
      const store = memoryStore();
      for (const one of [a, b]) mergeInto(store, checkProgress(one, FORMATS), FORMATS);
      sameText(progressIn(store, FORMATS), mergeProgress(a, b));
    });
  });

  it('forgets help only for a win that knew of it', () => {
    const level = (helped, helpedAt) => ({
      version: 1,
      levels: { six: { version: 1, helped, helpedAt } },
    });
    const isHelped = (a, b) => !!mergeProgress(a, b).levels.six.helps;
    assert.equal(isHelped(level(true, 5), level(false, 5)), false);
    assert.equal(isHelped(level(true, 5), level(false, 4)), true);
    assert.equal(isHelped(level(true, 5), level(false, 6)), true);
    assert.equal(isHelped(level(true), level(false)), true);
  });

  it('gives a game up only for one that grew from it, or got further', () => {
    const grewFrom = (later, earlier) =>
      Object.entries(earlier.lineage).every(([name, count]) => count <= later.lineage[name]);
    forAll(progress, progress, (a, b) => {
      const given = [a, b].map((one) => mergeProgress(one, null).games);
      for (const [key, kept] of Object.entries(mergeProgress(a, b).games)) {
        const games = given.flatMap((one) => one[key] ?? []);
        for (const game of games) assert.ok(grewFrom(kept, game) || kept.played >= game.played);
        const isOutgrown = (game) => grewFrom(game, kept) && !grewFrom(kept, game);
        assert.ok(!games.some(isOutgrown));
      }
    });
  });

  it('keeps the further of two games that an earlier release stored, whatever their times', () => {
    const saved = (jumps, savedAt) => ({ version: 1, games: { key: gameOf(jumps, { savedAt }) } });
    assert.equal(mergeProgress(saved(4, 1), saved(0, 2)).games.key.played, 4);
  });

  it('takes an empty list for an empty object, as PHP writes it', () => {
    const data = mergeProgress({ version: 1, games: { key: gameOf(2) } }, null);
    const fromPhp = JSON.parse(JSON.stringify(data).replaceAll('{}', '[]'));
    assert.deepEqual(mergeProgress(fromPhp, null), data);
  });

  it('keeps a challenge’s win beside a later game of it', () => {
    const best = { won: true, pegsLeft: 1, aided: false, moves: 5 };
    const saved = (jumps, fields) => ({ version: 1, games: { key: gameOf(jumps, fields) } });
    const { key } = mergeProgress(
      saved(5, { lineage: { a: 5 }, best }),
      saved(1, { lineage: { a: 7 } }),
    ).games;
    assert.deepEqual([key.played, key.best.moves], [1, 5]);
  });

  it('keeps help that still holds, however much has been cleared since', () => {
    const cleared = Array.from({ length: 300 }, (_, i) => [
      `puzzle ${i}`,
      { version: 1, helpedAt: 2 + i, helped: false },
    ]);
    const help = { [CROSS]: { version: 1, helpedAt: 1 }, ...Object.fromEntries(cleared) };
    assert.deepEqual(mergeProgress({ version: 1, help }, null).help[CROSS].helps, [1]);
  });

  it('refuses other JSON, a damaged result and a time that is none', () => {
    const refuses = (data, code) => assert.throws(() => mergeProgress(data, null), { code });
    refuses({ version: 3, sources: [] }, 'notProgress');
    const day = { version: 1, counts: true, best: { won: true, pegsLeft: null } };
    refuses({ version: 1, days: { day } }, 'damagedProgress');
    const place = { version: 1, at: '2027-03-14', savedAt: 9e15 };
    refuses({ version: 1, places: { place } }, 'damagedProgress');
  });

  it('keeps no more games than a browser does', () => {
    const games = (first) => ({
      version: 1,
      games: Object.fromEntries(
        Array.from({ length: 50 }, (_, i) => [
          `game ${first + i}`,
          gameOf(1, { savedAt: first + i }),
        ]),
      ),
    });
    const times = Object.values(mergeProgress(games(1), games(51)).games).map(
      ({ savedAt }) => savedAt,
    );
    assert.deepEqual([times.length, Math.min(...times)], [MAX_GAMES_OF_A_KIND, 41]);
  });

  it('takes all that both earlier releases stored', () => {
    const read = (name) => JSON.parse(readFileSync(`test/data/${name}.json`, 'utf8'));
    const second = Object.entries(read('stored-days-and-levels')).map(([key, one]) => [
      key,
      JSON.stringify(one),
    ]);
    for (const texts of [
      second,
      ...read('stored-format-1').cases.map(({ stored }) => Object.entries(stored)),
    ]) {
      const store = memoryStore();
      for (const [key, text] of texts) store.write(key, text);
      const merged = mergeProgress(progressIn(store, FORMATS), null);
      for (const [key, text] of texts) {
        const name = Object.keys(FORMATS).find((one) =>
          key.startsWith(`peg-solitaire:${FORMATS[one].sort}:`),
        );
        const kept = merged[name][key.replace(/^[\w-]+:\w+:/, '')];
        const { helped, ...fields } = JSON.parse(text);
        for (const changed of ['version', 'helpedAt', 'untouched']) delete fields[changed];
        assert.deepEqual({ ...kept, ...fields }, kept, key);
        assert.equal(!!(kept.helped || kept.helps), helped ?? name === 'help', key);
      }
    }
  });

  for (const [data, code] of [
    ['{"version":1}', 'notProgress'],
    [[], 'notProgress'],
    [{}, 'notProgress'],
    [{ version: 1, days: [1] }, 'notProgress'],
    [{ version: 99 }, 'newerProgress'],
    [{ version: 1, days: { a: { version: 2 } } }, 'newerProgress'],
    [{ version: 1, records: { a: { version: 1, won: true, pegsLeft: 3 } } }, 'damagedProgress'],
    [{ version: 1, games: { a: gameOf(1, { line: [[0, 1]] }) } }, 'damagedProgress'],
  ]) {
    it(`refuses ${JSON.stringify(data).slice(0, 50)} as ${code}`, () => {
      assert.throws(
        () => mergeProgress(null, data),
        (error) => error instanceof PegError && error.code === code,
      );
    });
  }
});
