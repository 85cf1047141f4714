// Runs on a page that frames `embed.html`, and keeps each such frame as tall as suits what it shows.
// It also tells the frame which page it stands on and in what language, and hands it the progress
// that a link brings.
import { GAME_HOLDERS } from 'virtual:element-facts';
import { dayIn } from '../../core/day-link.js';
import { claimIncomingLink, dropIncomingLink } from '../../platform/browser/incoming-link.js';
import { publicAddress } from '../../platform/browser/page-address.js';
import { SHEET, TEASER, type Tag, embeddedTag } from './elements.js';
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
  const frame = ownFrames().find(({ contentWindow }) => contentWindow === source);
  if (!frame) return;
  if (frame.dataset.fit !== 'none') fit(frame, data.detail.height);
  tell(frame, 'peg-language', frame.closest('[lang]')?.getAttribute('lang') ?? '');
  if (!linksToPage(frame)) return;
  const detail: FramingPage = { address: publicAddress(), day: dayIn(location.href) };
  tell(frame, 'peg-page', detail);
});
// A frame that is off the screen may send nothing, so a link cannot wait for its message.
addEventListener('load', handOverLink);
addEventListener('hashchange', handOverLink);

function tell(frame: HTMLIFrameElement, type: string, detail: unknown): void {
  frame.contentWindow!.postMessage({ source: 'peg-solitaire', type, detail }, '*');
}

function ownFrames(): HTMLIFrameElement[] {
  return [...document.querySelectorAll('iframe')].filter(({ src }) => src.startsWith(embedPage));
}

function tagIn(frame: HTMLIFrameElement): Tag {
  return embeddedTag(Object.fromEntries(new URL(frame.src).searchParams));
}

function linksToPage(frame: HTMLIFrameElement): boolean {
  return GAME_HOLDERS.includes(tagIn(frame));
}

function handOverLink(): void {
  for (const frame of ownFrames().filter(linksToPage)) {
    const link = claimIncomingLink(frame);
    if (!link) continue;
    frame.contentWindow!.location.replace(new URL(link, frame.src));
    dropIncomingLink();
  }
}

function fit(frame: HTMLIFrameElement, height: number): void {
  frame.style.height = `${height}px`;
  if ([SHEET, TEASER].includes(tagIn(frame))) return;
  // A game fits itself to a lower frame, so it is kept on the screen.
  const screen = CSS.supports('height: 1svh') ? '100svh' : '100vh';
  frame.style.maxHeight = `max(${leastHeight(frame.clientWidth)}px, ${screen} - 16px)`;
}
