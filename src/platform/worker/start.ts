/** A way to start a worker from its program's text. */
export function workerOf(source: () => string): () => Worker {
  let address: string | undefined;
  return () => {
    address ??= URL.createObjectURL(new Blob([source()], { type: 'text/javascript' }));
    return new Worker(address);
  };
}
