// Installs the checkout's package in scratch projects, as its users would.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

/** Returns what the program printed, and throws that if it fails. */
export function run(cwd, program, ...args) {
  const { status, stdout, stderr, error } = spawnSync(program, args, { cwd, encoding: 'utf8' });
  if (status === 0) return stdout;
  throw error ?? new Error(`${program} ${args.join(' ')}\n${stdout}${stderr}`);
}

/** Commits the working tree, with nothing built, to a new repository. Returns its git URL. */
export function commitCopy(repository) {
  const listed = run('.', 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of listed.split('\0').filter(existsSync)) cpSync(file, join(repository, file));
  const settings = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgsign=false'];
  const git = (...args) =>
    run(repository, 'git', ...settings.flatMap((setting) => ['-c', setting]), ...args);
  git('init');
  git('add', '.');
  git('commit', '--message', 'Copy');
  return `git+${pathToFileURL(repository)}`;
}

/**
 * Packs a copy that holds a file from an earlier build, and returns the tarball's path. Packing
 * builds afresh, which in the checkout itself would take `dist` away from the other tests.
 */
export function pack(copy) {
  symlinkSync(resolve('node_modules'), join(copy, 'node_modules'), 'junction');
  mkdirSync(join(copy, 'dist'));
  writeFileSync(join(copy, 'dist/stale.js'), '');
  run(copy, 'npm', 'pack');
  const tarball = readdirSync(copy).find((name) => name.endsWith('.tgz'));
  return join(copy, tarball);
}

/** Makes a project of the files in `consumer`, with the package as its one dependency. */
export function installInto(project, source) {
  mkdirSync(project);
  cpSync('test/package/consumer', project, { recursive: true });
  writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }');
  run(project, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', source);
}
