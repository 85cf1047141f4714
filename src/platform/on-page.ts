/** Something that all copies of the package on a page share. The first to ask makes it. */
export function onPage<Shared>(name: string, make: () => Shared): Shared {
  const page = globalThis as Record<symbol, Shared | undefined>;
  return (page[Symbol.for(`peg-solitaire.${name}`)] ??= make());
}
