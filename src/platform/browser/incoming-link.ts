/** A page that has been opened by a link from "Move my progress". */
import { withHosts } from './page.js';

/** A link carries progress under this name in its fragment, where no server sees it. */
export const PROGRESS_NAME = 'peg-progress=';
/** It is the whole fragment, or the end of a route's query. */
const PROGRESS_IN_FRAGMENT = new RegExp(`[#?&](${PROGRESS_NAME}.*)`);

let claimed = '';

/**
 * The progress that the page's address brings, as a fragment. The first element to ask that can be
 * seen is given it, and is brought into view.
 */
export function claimIncomingLink(element: Element): string | undefined {
  const [, progress] = PROGRESS_IN_FRAGMENT.exec(location.hash) ?? [];
  if (!progress) claimed = '';
  if (!progress || progress === claimed) return undefined;
  for (const host of withHosts(element)) host.closest('details')?.setAttribute('open', '');
  if (!element.getClientRects().length) return undefined;
  claimed = progress;
  element.scrollIntoView({ block: 'center' });
  return `#${progress}`;
}

/** Once it has been answered, a reload or Back must not bring it again. */
export function dropIncomingLink(): void {
  claimed = '';
  const { hash, href } = location;
  const rest = hash.replace(PROGRESS_IN_FRAGMENT, '');
  if (rest !== hash) history.replaceState(history.state, '', href.split('#')[0] + rest);
}
