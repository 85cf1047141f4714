/** The newest things that the code needs. They came with Safari 15.4, Chrome 100 and Firefox 97. */
export function isBrowserNewEnough(): boolean {
  return (
    typeof Array.prototype.at === 'function' &&
    typeof Object.hasOwn === 'function' &&
    typeof AbortSignal.prototype.throwIfAborted === 'function'
  );
}
