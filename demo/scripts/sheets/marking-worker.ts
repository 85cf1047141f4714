import { markTable } from '../../../src/features/marking/mark.js';

// It answers an `EngineThread`, and has only the one function.
addEventListener('message', ({ data: { id, args } }) => {
  try {
    postMessage({ id, result: markTable(...args) });
  } catch ({ code, message }) {
    postMessage({ id, error: { code, message } });
  }
});
