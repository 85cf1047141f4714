/** Makes a `transform` hook remember: several bundles hold the same modules, and a save changes few. */
export function oncePerText(transform) {
  const known = new Map();
  return function (code, id) {
    if (known.get(id)?.code !== code)
      known.set(id, { code, result: transform.call(this, code, id) });
    return known.get(id).result;
  };
}
