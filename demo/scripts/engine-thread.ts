/** Calls the engine's functions in a worker, so that a long search never holds up the page. */
export class EngineThread {
  #worker;
  #waiting = new Map();
  #lastId = 0;
  #file;

  constructor(file = 'engine-worker.js') {
    this.#file = file;
  }

  /** Rejects with the `code` and `message` of a `PegError`, or with no `code` for other faults. */
  call(name, ...args) {
    return new Promise((resolve, reject) => {
      const id = ++this.#lastId;
      this.#worker ??= this.#start();
      this.#worker.postMessage({ id, name, args });
      this.#waiting.set(id, { resolve, reject });
    });
  }

  /** The code of the puzzle that these attributes choose. */
  async puzzleFor(attributes) {
    if (attributes.puzzle) return this.call('parsePuzzle', attributes.puzzle);
    const settings = {
      ...attributes,
      startSize: attributes['start-size'],
      timeZone: attributes['time-zone'],
    };
    return (await this.call('generate', settings)).puzzle;
  }

  /** Gives up the calls under way. The engine is synchronous, so only ending the worker can. */
  cancel() {
    if (this.#waiting.size) this.#end(new Error('Cancelled.'));
  }

  #start() {
    const worker = new Worker(new URL(this.#file, import.meta.url));
    worker.onmessage = ({ data: { id, result, error } }) => {
      const call = this.#waiting.get(id);
      this.#waiting.delete(id);
      if (error) call?.reject(error);
      else call?.resolve(result);
    };
    worker.onerror = () => this.#end(new Error('The solver could not be started.'));
    return worker;
  }

  #end(reason) {
    this.#worker.onerror = null;
    this.#worker.terminate();
    this.#worker = undefined;
    for (const { reject } of this.#waiting.values()) reject(reason);
    this.#waiting.clear();
  }
}
