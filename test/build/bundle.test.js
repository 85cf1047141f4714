import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { TraceMap, originalPositionFor, sourceContentFor } from '@jridgewell/trace-mapping';

const SCRIPTS = ['dist/peg-solitaire.min.js', 'dist/peg-solitaire-game.min.js'];

const scriptsIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith('.js'))
    .map((file) => join(folder, file));

/** Without a worker that is carried as a string, and so has no map. Every column stays in place. */
const codeOf = (file) =>
  readFileSync(file, 'utf8').replace(/var worker=.*worker\.runner\.serve\(\)/g, ({ length }) =>
    ' '.repeat(length),
  );

/** Follows a built file's source map from where `text` stands to a line of a source. */
function originOf(file, text) {
  const code = codeOf(file);
  const [, mapName] = /^\/\/# sourceMappingURL=(.+)$/m.exec(code);
  const map = new TraceMap(readFileSync(join(dirname(file), mapName), 'utf8'));
  const linesBefore = code.slice(0, code.lastIndexOf(text)).split('\n');
  const position = { line: linesBefore.length, column: linesBefore.at(-1).length };
  const { source, line } = originalPositionFor(map, position);
  return { path: join(dirname(file), source), content: sourceContentFor(map, source), line };
}

function assertMapsToTypeScript(file, text) {
  const { path, content, line } = originOf(file, text);
  assert.match(path, /^src.+\.ts$/);
  assert.equal(content, readFileSync(path, 'utf8'));
  assert.ok(content.split('\n')[line - 1].includes(text), `${text} is not at ${path}:${line}`);
}

test('the scripts are ASCII', () => {
  for (const file of [
    ...SCRIPTS,
    'dist/peg-solitaire-loader.js',
    ...['dist/locales', 'dist/parts'].flatMap(scriptsIn),
  ]) {
    assert.ok(
      readFileSync(file).every((byte) => byte < 128),
      file,
    );
  }
});

test('the loader is within 3.5 KiB', () => {
  assert.ok(gzipSync(readFileSync('dist/peg-solitaire-loader.js')).length <= 3.5 * 1024);
});

test('each part is named by its own content, and names no other’s file but for the linker', () => {
  const files = scriptsIn('dist/parts');
  const hashOf = (file) => /-(\w+)\.js$/.exec(file)[1];
  for (const file of files) {
    const [code] = readFileSync(file, 'utf8').split('//# sourceMappingURL');
    assert.equal(hashOf(file), createHash('sha256').update(code).digest('hex').slice(0, 6));
    const named = files.filter((other) => code.includes(hashOf(other)));
    assert.equal(named.length > 0, file.includes('linker-'), file);
  }
});

test('a script may be wrapped in `try`, with nothing after its last character', () => {
  const folders = ['dist/locales', 'dist/parts'].flatMap(scriptsIn);
  for (const file of [...SCRIPTS, 'dist/peg-solitaire-loader.js', ...folders]) {
    const wrapped = `try{${readFileSync(file, 'utf8').trim()}}catch(e){}`;
    assert.doesNotThrow(() => new Function(wrapped), file);
  }
});

for (const [text, home] of [
  ['BigInt(', 'the rules'],
  ['createObjectURL', 'the page'],
  ['Tipp', 'a language'],
]) {
  test(`source maps lead from the code of ${home} to its line of TypeScript`, () => {
    const holders = scriptsIn('dist').filter((file) => codeOf(file).includes(text));
    assert.notEqual(holders.length, 0);
    for (const file of holders) assertMapsToTypeScript(file, text);
  });
}
