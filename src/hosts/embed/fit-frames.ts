// Runs on a page that frames `embed.html`, and keeps each such frame as tall as what it shows.
const embedPage = new URL('../embed.html', document.currentScript.src).href;

addEventListener('message', ({ source, data }) => {
  if (data?.source !== 'peg-solitaire' || data.type !== 'peg-resize') return;
  for (const frame of document.querySelectorAll('iframe')) {
    if (frame.contentWindow === source && frame.src.startsWith(embedPage)) {
      frame.style.height = `${data.detail.height}px`;
    }
  }
});
