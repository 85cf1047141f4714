// The examples in the site owners' manual, pasted as they stand.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, test } from 'node:test';
import { hostDemo } from '../support/demo-site.js';
import { errorsShown } from '../support/errors-shown.js';

const MANUAL = readFileSync('docs/site-owners.md', 'utf8');

let demo, page;
before(async () => ({ page } = demo = await hostDemo()));
after(() => demo.close());

async function errorsOf(example) {
  const markup = `<script defer src="peg-solitaire.min.js"></script>${example}`;
  await demo.paste(`<base href="${demo.home}">${markup.replaceAll('"/peg/', '"')}`);
  const iframe = await page.$('iframe');
  return (await errorsShown(iframe ? await iframe.contentFrame() : page)).filter(Boolean);
}

test('each example in the manual shows its element, and a mistake in one would be seen', async () => {
  const examples = [...MANUAL.matchAll(/```html\n(.*?)```/gs)].map(([, example]) => example);
  assert.notEqual(examples.length, 0);
  for (const example of examples) assert.deepEqual(await errorsOf(example), [], example);
  assert.deepEqual(demo.errors, []);

  const mistakes = ['', '-daily', '-course', '-sheet'].map(
    (kind) => `<peg-solitaire${kind} theme="white"></peg-solitaire${kind}>`,
  );
  assert.equal((await errorsOf(mistakes.join(''))).length, mistakes.length);
});
