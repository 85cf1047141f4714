// Holds each import to the layout that docs/architecture.md describes.
import { dirname, relative, resolve, sep } from 'node:path';

/** A folder of `src` may import those before it. */
const LAYERS = [
  'core',
  'engine',
  'platform',
  'board',
  'game',
  'features',
  'hosts',
  'locales',
  'entries',
];

/** A page reaches the elements only as any site can, so it imports nothing of theirs. */
const OF_THE_ELEMENTS =
  /^src\/(game|entries|platform\/element|features\/(daily|course|practice|sheet|menu|print))\//;

const layerOf = (path) => LAYERS.indexOf(path.split('/')[1]);
const featureOf = (path) => /^src\/features\/([^/]+)/.exec(path)?.[1];

/** Why `file` may not import `target`, if it may not. Both are paths from the project's root. */
function objection(file, target, isTypeOnly) {
  // Any text can be named by its key, and any page may know the elements' public types.
  if (isTypeOnly && target === 'src/locales/en.js') return undefined;
  if (file.startsWith('demo/') || file.startsWith('src/hosts/')) {
    if (isTypeOnly && target === 'src/entries/index.js') return undefined;
    if (OF_THE_ELEMENTS.test(target)) return 'A page uses the elements as any site would.';
  }
  if (/^(\.build|dist)\//.test(target)) return 'Import the source, and not what is built from it.';
  if (!file.startsWith('src/')) return undefined;

  if (layerOf(target) < 0 || layerOf(target) > layerOf(file)) {
    return `Imports point only to the left: ${LAYERS.join(', ')}.`;
  }
  if (featureOf(file) && featureOf(target) && featureOf(file) !== featureOf(target)) {
    return 'Features do not import one another. Let an entry hand it in.';
  }
  const isChecker = (path) => path.startsWith('src/engine/check/');
  if (isChecker(file) && !isChecker(target) && !isTypeOnly) {
    return 'The checker shares no code with the rules, so that each checks the other.';
  }
  return undefined;
}

const fromRoot = (path) => relative('.', path).replaceAll(sep, '/');

export const importsRule = {
  create(context) {
    function check({ source, importKind, exportKind }) {
      if (!source?.value?.startsWith('.')) return;
      const target = resolve(dirname(context.filename), source.value);
      const isTypeOnly = importKind === 'type' || exportKind === 'type';
      const message = objection(fromRoot(context.filename), fromRoot(target), isTypeOnly);
      if (message) context.report({ node: source, message });
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};
