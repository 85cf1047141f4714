import { addStyles } from '../../platform/browser/style-sheets.js';

/** Browsers that print in the background announce it well within this time. */
const ANNOUNCEMENT_MS = 1000;
/** Must beat the page's rules for frames: Firefox gives no styles to one that is not displayed. */
const FRAME_STYLE = 'all:initial;position:fixed;top:0;width:0;height:0;visibility:hidden;';
/** Chrome, Firefox and Edge on iOS print the whole tab when a frame asks to be printed. */
const PRINTS_WHOLE_TAB = /\b(CriOS|FxiOS|EdgiOS)\b/;
const PAGE_MARGINS = '@page{margin:13mm 15mm}';
const ONLY_THE_PAPER =
  '[data-peg-paper]{display:none!important}' +
  '@media print{html,body{all:revert!important;margin:0!important}body>*{display:none!important}' +
  'body>[data-peg-paper]{all:initial!important;display:block!important}}';

export interface PrintJob {
  title: string;
  language: string;
  css: string;
  /** Draws the paper into an empty element. */
  fill(holder: HTMLElement): void;
}

/** Prints the job and nothing of the page. Resolves to false where printing is blocked. */
export function printAlone(page: Document, job: PrintJob, signal: AbortSignal): Promise<boolean> {
  signal.throwIfAborted();
  const print = PRINTS_WHOLE_TAB.test(navigator.userAgent) ? printInPage : printInFrame;
  return print(page, job, signal);
}

/**
 * The frame has no address, and is filled and styled by DOM calls, which strict policies allow. It
 * stays until the signal aborts, because phones read it again while their print dialog is open.
 */
async function printInFrame(page: Document, job: PrintJob, signal: AbortSignal): Promise<boolean> {
  const frame = page.createElement('iframe');
  frame.style.cssText = FRAME_STYLE.replaceAll(';', '!important;');
  signal.addEventListener('abort', () => frame.remove());
  await new Promise((loaded) => {
    frame.onload = loaded;
    page.body.append(frame);
  });

  // In a sandbox the frame is out of reach, or its print() does nothing and announces nothing.
  const paper = frame.contentDocument;
  if (!paper) return false;
  const view = paper.defaultView!;
  addStyles(paper, `${job.css}${PAGE_MARGINS}body{margin:0}`);
  paper.title = job.title;
  paper.documentElement.lang = job.language;
  job.fill(paper.body);
  return new Promise((resolve) => {
    view.onbeforeprint = () => resolve(true);
    view.print();
    setTimeout(resolve, ANNOUNCEMENT_MS, false);
  });
}

/**
 * Hides the page in print, and shows the paper in its place. These browsers do not say when they
 * have printed, so it stays so until the visitor next touches the page.
 */
async function printInPage(page: Document, job: PrintJob, signal: AbortSignal): Promise<boolean> {
  const host = page.createElement('div');
  host.dataset.pegPaper = '';
  host.lang = job.language;
  const root = host.attachShadow({ mode: 'open' });
  job.fill(root.appendChild(page.createElement('div')));
  page.body.append(host);
  addStyles(root, job.css);
  const removeStyles = addStyles(page, ONLY_THE_PAPER + PAGE_MARGINS);

  const restore = (): void => {
    host.remove();
    removeStyles();
  };
  signal.addEventListener('abort', restore);
  for (const type of ['pointerdown', 'keydown']) {
    page.addEventListener(type, restore, { capture: true, once: true, signal });
  }
  page.defaultView!.print();
  return true;
}
