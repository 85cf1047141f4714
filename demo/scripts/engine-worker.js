import * as engine from '../../.build/engine.js';

addEventListener('message', ({ data: { id, name, args } }) => {
  try {
    postMessage({ id, result: engine[name](...args) });
  } catch ({ code, message }) {
    postMessage({ id, error: { code, message } });
  }
});
