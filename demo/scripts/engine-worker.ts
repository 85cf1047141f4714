import * as engine from '../../src/entries/engine.js';
import { difficultyOf } from '../../src/engine/difficulty/rating.js';

const functions = { ...engine, difficultyOf };

addEventListener('message', ({ data: { id, name, args } }) => {
  try {
    postMessage({ id, result: functions[name](...args) });
  } catch ({ code, message }) {
    postMessage({ id, error: { code, message } });
  }
});
