import { setTimeout as pause } from 'node:timers/promises';

/** How long any wait lasts before it fails. A busy machine can be given more, in seconds. */
export const PATIENCE_MS = 1000 * (process.env.TEST_PATIENCE ?? 10);

/** Asks again and again until the answer is truthy, and returns it. */
export async function until(ask, what = `${ask}`) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const answer = await ask();
    if (answer) return answer;
    if (Date.now() > deadline) throw new Error(`Waited in vain for ${what}`);
    await pause(20);
  }
}
