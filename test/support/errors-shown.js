import { readElements } from '../../scripts/build/manifest.js';

const ELEMENTS = readElements()
  .map(({ tag }) => tag)
  .join();

/** For each element in a page or frame, the error that it shows. That is empty if all is well. */
export async function errorsShown(frame) {
  const isDefined = (selector) => !!document.querySelector(selector)?.ready;
  await frame.waitForFunction(isDefined, { polling: 50 }, ELEMENTS);
  return frame.$$eval(ELEMENTS, (elements) =>
    Promise.all(
      elements.map(async (element) => {
        await element.ready;
        const roots = [element.shadowRoot, element.player?.shadowRoot];
        return roots
          .map((root) => root?.querySelector('.error, .status.problem')?.textContent.trim())
          .join('');
      }),
    ),
  );
}
