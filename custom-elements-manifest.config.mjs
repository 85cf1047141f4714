/** Leaves the elements, each with its public members alone, in a fixed order. */
const publicInterfaceOnly = {
  name: 'public-interface-only',
  packageLinkPhase({ customElementsManifest: manifest }) {
    const declarations = manifest.modules
      .flatMap((module) => module.declarations)
      .filter(({ tagName }) => tagName)
      .sort((a, b) => a.tagName.localeCompare(b.tagName));
    for (const element of declarations) {
      element.members = element.members.filter(
        (member) =>
          member.description &&
          !member.static &&
          !/^#/.test(member.name) &&
          member.privacy !== 'protected',
      );
      // The analyzer takes the parameter of `emit` for an event's name.
      element.events = element.events.filter(({ description }) => description);
      element.superclass = { name: 'LitElement', package: 'lit' };
      for (const item of [...element.members, ...element.attributes, ...element.events])
        delete item.inheritedFrom;
    }
    const path = 'dist/index.js';
    const exports = declarations.flatMap(({ name, tagName }) => [
      { kind: 'js', name, declaration: { name, module: path } },
      { kind: 'custom-element-definition', name: tagName, declaration: { name, module: path } },
    ]);
    manifest.modules = [{ kind: 'javascript-module', path, declarations, exports }];
  },
};

export default {
  globs: ['src/**/{*-element,peg-solitaire,peg-solitaire-*}.ts'],
  litelement: true,
  packagejson: false,
  plugins: [publicInterfaceOnly],
};
