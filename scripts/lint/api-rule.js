// An ESLint rule that holds built-in objects and web APIs to the oldest browsers.
//
// It asks TypeScript what a name belongs to. The published plugins miss instance methods, or those
// that are inherited or static, such as `button.checkVisibility()` and `AbortSignal.timeout()`.
import ts from 'typescript';
import { compatData, complaintAbout, supportOf } from './floor.js';

const GROUPS = { 'javascript.builtins': compatData.javascript.builtins, api: compatData.api };

/** TypeScript's names for what the data calls otherwise. */
function ownerInData(name) {
  if (/^(Big)?(Int|Uint|Float)\d+(Clamped)?Array$/.test(name)) return 'TypedArray';
  if (name === 'IteratorObject') return 'Iterator';
  return name.replace(/^Readonly|Constructor$/, '');
}

function globalFeature(name) {
  return [`javascript.builtins.${name}`, `api.${name}`, `api.Window.${name}`].find(supportOf);
}

function memberFeature(owner, name) {
  return [
    `javascript.builtins.${owner}.${name}`,
    `api.${owner}.${name}`,
    `api.${owner}.${name}_static`,
  ].find(supportOf);
}

/** A type's own name and those of all that it extends, since the data lists no mixins. */
function lineage(type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap(lineage);
  const bases = (type.target ?? type).getBaseTypes() ?? [];
  return [type.symbol?.name ?? '', ...bases.flatMap(lineage)];
}

/** With no type to go by, a method is at fault only if all of that name are. */
function untypedMethodFeature(name) {
  const features = Object.entries(GROUPS)
    .flatMap(([group, owners]) =>
      Object.keys(owners)
        .filter((owner) => Object.hasOwn(owners[owner], name))
        .map((owner) => `${group}.${owner}.${name}`),
    )
    .filter(supportOf);
  return features.every((feature) => complaintAbout(feature)) ? features[0] : undefined;
}

/** Whether the code asks for the name first: with `?.`, `typeof`, `'name' in` or a default. */
function isGuarded(node, name, sourceCode) {
  const { parent } = node;
  if (parent.operator === 'typeof' || node.value?.type === 'AssignmentPattern') return true;
  if (parent.optional && (parent.callee ?? parent.object) === node) return true;
  const asksForName = new RegExp(`'${name}' in |typeof [\\w.]*\\b${name}\\b`);
  return sourceCode.getAncestors(node).some((ancestor) => {
    const condition = ancestor.operator === '&&' ? ancestor.left : ancestor.test;
    return condition && asksForName.test(sourceCode.getText(condition));
  });
}

export const apiRule = {
  meta: {
    type: 'problem',
    // The features that a file may use all the same.
    schema: { type: 'array', items: { type: 'string' } },
  },
  create(context) {
    const { sourceCode } = context;
    const { program, getTypeAtLocation } = sourceCode.parserServices;
    const checker = program.getTypeChecker();
    const isBuiltIn = (symbol) =>
      symbol?.declarations?.some((it) => program.isSourceFileDefaultLibrary(it.getSourceFile()));

    function check(node, name, feature) {
      if (!feature || context.options.includes(feature)) return;
      const message = complaintAbout(feature);
      if (message && !isGuarded(node, name, sourceCode)) context.report({ node, message });
    }

    function featureOfMember(object, name, isCalled) {
      const type = checker.getApparentType(getTypeAtLocation(object).getNonNullableType());
      const symbol = type.getProperty(name);
      if (!symbol) return isCalled ? untypedMethodFeature(name) : undefined;
      if (!isBuiltIn(symbol)) return undefined;
      if (symbol.flags & (ts.SymbolFlags.Variable | ts.SymbolFlags.Function) && !symbol.parent) {
        return globalFeature(name);
      }
      const declarers = symbol.declarations.map(({ parent }) => parent.name?.text ?? '');
      return [...declarers, ...lineage(type), object.name ?? '']
        .map((owner) => memberFeature(ownerInData(owner), name))
        .find(Boolean);
    }

    return {
      'MemberExpression[computed=false]'(node) {
        const { object, property, parent } = node;
        if (property.type === 'PrivateIdentifier') return;
        check(node, property.name, featureOfMember(object, property.name, parent.callee === node));
      },
      'ObjectPattern > Property[computed=false]'(node) {
        const { name } = node.key;
        if (name) check(node, name, featureOfMember(node.parent, name, false));
      },
      NewExpression(node) {
        // Some interfaces are much older than their constructors, as `CSSStyleSheet` is.
        const { symbol } = getTypeAtLocation(node);
        if (isBuiltIn(symbol)) check(node, symbol.name, memberFeature(symbol.name, symbol.name));
      },
      'Program:exit'() {
        const { through, variables } = sourceCode.scopeManager.globalScope;
        for (const reference of [...through, ...variables.flatMap((it) => it.references)]) {
          const { identifier, isValueReference } = reference;
          if (isValueReference) check(identifier, identifier.name, globalFeature(identifier.name));
        }
      },
    };
  },
};
