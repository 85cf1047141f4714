// What can go wrong around an element: a slow or broken worker, and a full storage.
// Each lasts until the test ends.
/* global afterEach */
const { postMessage } = Worker.prototype;
const { setItem } = Storage.prototype;

let held = [];

afterEach(() => {
  releaseJobs();
  Storage.prototype.setItem = setItem;
  // What had no room is written when the page is left, and must not reach the next test.
  dispatchEvent(new Event('pagehide'));
});

/** Keeps jobs of this name from the workers. Gives the list, in which each says if it was called off. */
export function holdJobs(name) {
  Worker.prototype.postMessage = function (request) {
    const job = held.find(({ worker, id }) => worker === this && id === request.id);
    if (job) job.isCalledOff = true;
    else if (request.name !== name) postMessage.call(this, request);
    else held.push({ worker: this, id: request.id, request, isCalledOff: false });
  };
  return held;
}

/** Makes jobs of this name run out of memory. Gives the list of those that have. */
export function failJobs(name) {
  const failed = [];
  Worker.prototype.postMessage = function (request) {
    if (request.name !== name) return postMessage.call(this, request);
    const problem = { code: 'failed', values: { reason: 'out of memory' } };
    const data = { id: request.id, problem };
    failed.push(request);
    setTimeout(() => this.dispatchEvent(new MessageEvent('message', { data })));
  };
  return failed;
}

/** The workers work again, and get the jobs that were kept from them. */
export function releaseJobs() {
  Worker.prototype.postMessage = postMessage;
  for (const { worker, request, isCalledOff } of held)
    if (!isCalledOff) worker.postMessage(request);
  held = [];
}

/** Local storage takes only so many more characters. */
export function leaveRoomFor(characters) {
  const sizeOf = (items) => Object.values(items).join('').length;
  const quota = sizeOf(localStorage) + characters;
  Storage.prototype.setItem = function (key, text) {
    if (sizeOf({ ...this, [key]: text }) > quota)
      throw new DOMException('full', 'QuotaExceededError');
    setItem.call(this, key, text);
  };
}
