// Runs on a page that frames `embed.html`, and keeps each such frame as tall as suits what it shows.
// It also tells the frame which page it stands on, and hands it the progress that a link brings.
import { dayIn } from '../../core/day-link.js';
import { claimIncomingLink, dropIncomingLink } from '../../game/parts/transfer.js';
import { publicAddress } from '../../platform/browser/page-address.js';
import { COURSE, DAILY, SHEET, TEASER, embeddedTag } from './elements.js';
import { leastHeight } from './frame-height.js';
import type { FramingPage } from './share.js';

/** The one message of the embed page that matters here. Other frames may send anything. */
interface Resize {
  source: string;
  type: string;
  detail: { height: number };
}

const script = document.currentScript as HTMLScriptElement;
const embedPage = new URL('../embed.html', script.src).href;

addEventListener('message', ({ source, data }: MessageEvent<Partial<Resize> | null>) => {
  if (data?.source !== 'peg-solitaire' || data.type !== 'peg-resize' || !data.detail) return;
  for (const frame of document.querySelectorAll('iframe')) {
    if (frame.contentWindow !== source || !frame.src.startsWith(embedPage)) continue;
    frame.style.height = `${data.detail.height}px`;
    const query = Object.fromEntries(new URL(frame.src).searchParams);
    const tag = embeddedTag(query);
    if (tag !== SHEET && tag !== TEASER) keepOnScreen(frame);
    if (tag === DAILY || tag === COURSE) introducePage(frame);
  }
});

function introducePage(frame: HTMLIFrameElement): void {
  const detail: FramingPage = { address: publicAddress(), day: dayIn(location.href) };
  frame.contentWindow!.postMessage({ source: 'peg-solitaire', type: 'peg-page', detail }, '*');
  const link = claimIncomingLink(frame);
  if (!link) return;
  frame.contentWindow!.location.replace(new URL(link, frame.src));
  dropIncomingLink();
}

/** A game fits itself to a lower frame. */
function keepOnScreen(frame: HTMLIFrameElement): void {
  const screen = CSS.supports('height: 1svh') ? '100svh' : '100vh';
  frame.style.maxHeight = `max(${leastHeight(frame.clientWidth)}px, ${screen} - 16px)`;
}
