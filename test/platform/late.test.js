import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Late } from '../../.build/src/platform/late.js';

test('a part that is there is used before anything else can happen', () => {
  const late = new Late();
  const used = [];
  late.provide('part');
  void late.use((part) => used.push(part));
  assert.deepEqual(used, ['part']);
});

test('a part that failed to load is asked for again, and then kept', async (t) => {
  const warn = t.mock.method(console, 'warn', () => undefined);
  const late = new Late();
  const answers = [Promise.reject(new Error('offline')), Promise.resolve('part')];
  late.provideLater(() => answers.shift());
  await assert.rejects(late.use(String), { code: 'notLoaded' });
  assert.match(warn.mock.calls[0].arguments[0], /offline/);
  assert.equal(late.now, undefined);
  assert.deepEqual([await late.use(String), await late.use(String)], ['part', 'part']);
});
