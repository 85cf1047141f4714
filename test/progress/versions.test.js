import assert from 'node:assert/strict';
import { it } from 'node:test';
import { memoryStore } from '../../.build/src/platform/storage/store.js';
import { VersionedStore } from '../../.build/src/platform/storage/versioned-store.js';

it('an older item opens when its format’s version is raised', () => {
  const store = memoryStore();
  store.write('peg-solitaire:thing:a', '{"version":1,"size":3}');
  const things = new VersionedStore(store, { sort: 'thing', version: 2, read: ({ size }) => size });
  assert.equal(things.get('a'), 3);
});
