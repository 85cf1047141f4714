// Runs on a page that frames `embed.html`, and keeps each such frame as tall as what it shows.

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
    if (frame.contentWindow === source && frame.src.startsWith(embedPage)) {
      frame.style.height = `${data.detail.height}px`;
    }
  }
});
