import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { describe, it } from 'node:test';
import { Linter } from 'eslint';
import ts from 'typescript-eslint';
import { importsRule } from '../../scripts/lint/imports-rule.js';

const CONFIG = {
  files: ['**/*.ts'],
  languageOptions: { parser: ts.parser },
  plugins: { layout: { rules: { imports: importsRule } } },
  rules: { 'layout/imports': 'error' },
};

const complaints = (file, text) =>
  new Linter().verify(text, CONFIG, file).map(({ message }) => message);

describe('the linter for imports', () => {
  for (const [file, text, expected] of [
    ['src/features/daily/a.ts', "import '../course/level.js'", /one another/],
    ['src/features/daily/view/a.ts', "import type {} from '../../sheet/a.js'", /one another/],
    ['src/features/menu/a.ts', "import('../editor/editor.js')", /one another/],
    ['src/game/view/a.ts', "export * from '../../features/menu/menu.js'", /to the left/],
    ['src/core/a.ts', "import { english } from '../locales/en.js'", /to the left/],
    ['src/engine/check/a.ts', "import '../../core/rules/board.js'", /checker/],
    ['demo/scripts/a.ts', "import '../../.build/src/core/dates.js'", /source/],
    ['demo/scripts/a.ts', "import '../../src/game/progress/records.js'", /any site/],
    ['src/hosts/embed/a.ts', "import '../../features/daily/days.js'", /any site/],
  ]) {
    it(`rejects ${text} in ${file}`, () => assert.match(complaints(file, text).join(), expected));
  }

  for (const [file, text] of [
    ['src/features/daily/view/a.ts', "import '../days.js'; import '../../../game/texts.js'"],
    ['src/platform/a.ts', "import type { MessageKey } from '../locales/en.js'"],
    ['demo/scripts/a.ts', "import type { PegSolitaire } from '../../src/entries/index.js'"],
  ]) {
    it(`accepts ${text} in ${file}`, () => assert.deepEqual(complaints(file, text), []));
  }
});

describe('a feature’s texts', () => {
  const sources = readdirSync('src', { recursive: true })
    .map((file) => `src/${file.replaceAll('\\', '/')}`)
    .filter((file) => file.endsWith('.ts'));
  const keysSaidIn = (file) =>
    [...readFileSync(file, 'utf8').matchAll(/(?:say\(|label: )'(\w+)'/g)].map(([, key]) => key);

  // Elsewhere they would be missing for as long as that feature has not been loaded.
  for (const file of sources.filter((path) => /^src\/features\/\w+\/texts\.ts$/.test(path))) {
    const folder = file.replace('texts.ts', '');
    it(`are said only in ${folder}`, async () => {
      const [texts] = Object.values(await import(`../../.build/${folder}texts.js`));
      const elsewhere = sources.filter((other) => !other.startsWith(folder)).flatMap(keysSaidIn);
      assert.deepEqual(
        elsewhere.filter((key) => key in texts),
        [],
      );
    });
  }
});
