import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { generate, generateSheet, play, solve } from 'peg-solitaire-element/engine';
import { rejects } from '../engine/support/puzzles.js';

describe('the seed that is reported makes its puzzle again', () => {
  function assertRemakes(settings) {
    const made = generate(settings);
    assert.deepEqual(generate({ seed: made.seed }), made);
  }

  it('with quotes inside quotes, a parted accent, or a long seed and a date', () => {
    assertRemakes({ seed: `"'x'"` });
    assertRemakes({ seed: 'e\u200b\u0301' });
    assertRemakes({ seed: 'x'.repeat(200), daily: '2027-03-14' });
  });

  it('for any seed', () => {
    const unit = fc.constantFrom(...'"\'“”« e\u0301\u0323\u200b\u00ad\ufeff\u1100\u1161');
    const settings = fc.record({
      seed: fc.string({ unit, maxLength: 8 }),
      daily: fc.constantFrom(false, '2027-03-14'),
      startSize: fc.constant('more'),
    });
    fc.assert(fc.property(settings, assertRemakes), { seed: 5, numRuns: 300 });
  });

  it('and those seeds give the puzzles that they always did', () => {
    assert.equal(
      generate({ seed: `"'x'"` }).puzzle,
      'english:ooo/ooo/oooooxo/oooxoxx/ooxoxxo/xxo/oxo',
    );
    assert.equal(
      generate({ seed: 'e\u200b\u0301' }).puzzle,
      'english:ooo/oox/xxooxxo/oxxooxo/oxxoooo/ooo/ooo',
    );
  });
});

describe('a bad value gets a short PegError', () => {
  it('when it is far too long, and is never normalised', (t) => {
    const normalize = t.mock.method(String.prototype, 'normalize');
    rejects(() => generate({ seed: '\u0301\u0323'.repeat(80_000) }), 'tooLong', /^.{1,80}$/);
    assert.ok(normalize.mock.calls.every((call) => call.this.length < 10_000));
    rejects(
      () => generate({ seed: `${'x'.repeat(195)} 2027-03-14`, daily: true }),
      'tooLong',
      /200/,
    );
    const padded = `${' '.repeat(5000)}d1`;
    rejects(() => play('cross', [{ from: padded, to: 'd3' }]), 'noPegToMove', /^.{1,80}$/);
  });

  it('when it has no text, or a list has a gap', () => {
    const bare = Object.create(null);
    for (const name of ['board', 'startSize', 'seed', 'goal', 'daily', 'puzzle', 'count']) {
      rejects(() => generateSheet({ [name]: bare }), 'wrongType', /must be of type string/);
    }
    rejects(() => play('cross', Array(1)), 'wrongType', /jumps/);
    rejects(() => play('cross', [{ from: bare, to: 'd1' }]), 'wrongType', /from/);
    rejects(() => solve('cross', { maxNodes: bare }), 'wrongType', /maxNodes/);
  });

  it('when it only looks like a date to a program', () => {
    for (const daily of ['+010000-01', '-000001-01']) {
      rejects(() => generate({ daily }), 'badDate', /2027-03-14/);
    }
  });
});
