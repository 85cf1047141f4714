import { css } from 'lit';
import { themed } from '../../../platform/ui/styles.js';

/** The sheet on screen: its form, and its challenges as things to press. */
export const sheetStyles = css`
  ${themed({ plate: ['#e3bd88', '#765236'] })}
  :host {
    width: min(900px, 100%);
  }
  @media screen {
    .frame {
      padding: min(4%, 24px);
    }
    .bar {
      margin: 14px 0;
    }
    .status {
      flex: 1 1 220px;
      color: var(--muted);
      overflow-wrap: anywhere;
    }
    .problem {
      color: inherit;
      font-weight: 500;
    }
    progress {
      width: 100%;
      accent-color: var(--accent);
    }
    /* The challenges flow as one grid, however they are parted into pages. */
    .page,
    .starts {
      display: contents;
    }
    .paper {
      display: grid;
      /* One, two or four across: three would leave the last of each page alone on its row. */
      --least-share: clamp(20%, (776px - 100%) * 99, 40%);
      grid-template-columns: repeat(
        auto-fill,
        minmax(max(min(100%, 185px), var(--least-share)), 1fr)
      );
      gap: 0 12px;
    }
    .start {
      display: grid;
      grid-template-columns: 100%;
      align-content: start;
      margin-top: 12px;
    }
    /* A diagram's black and white become the game's colours. */
    .paper svg {
      stroke: var(--muted);
    }
    [fill='white'] {
      fill: var(--surface);
    }
    path[fill='black'] {
      fill: var(--accent);
      stroke: var(--accent);
    }
    text[fill='black'] {
      fill: var(--text);
    }
    [stroke='white'] {
      stroke: var(--default-plate);
    }
    .flat [stroke='white'] {
      stroke: var(--surface);
    }
    .start > svg {
      aspect-ratio: 1;
      padding: 10px;
      border-radius: 10px;
      background: var(--wash);
    }
    .start > svg,
    .pick {
      grid-area: 2 / 1;
    }
    .pick {
      background: none;
    }
    .making .paper {
      opacity: 0.35;
      pointer-events: none;
    }
    .under {
      text-align: center;
    }
    .under button {
      padding-inline: 6px;
      border-color: transparent;
      background: none;
      color: var(--muted);
      font-size: 0.93em;
    }
    .masthead,
    .how,
    .solutions,
    .opened {
      grid-column: 1 / -1;
    }
    /* The caption, Close and the game share one screen. */
    .start.opened {
      grid-template-columns: minmax(0, 1fr) auto;
      align-items: center;
    }
    .opened > .under {
      grid-area: 1 / 2;
    }
    .opened > :is(.notes, peg-solitaire) {
      grid-column: 1 / -1;
    }
    .opened > peg-solitaire {
      max-height: max(310px, 100vh - 56px);
    }
    peg-solitaire {
      margin: auto;
    }
    .solutions {
      outline: 0;
      scroll-margin: 12px;
      margin-top: 20px;
    }
    .solution {
      grid-template-columns: min(30%, 170px) 1fr;
    }
    /* Laying out all of a long sheet's solutions at once would hold up the page. */
    .key-page:nth-child(n + 3) .solution {
      content-visibility: auto;
      contain-intrinsic-height: auto 180px;
    }
    .answer,
    .scan,
    .name,
    .example,
    .about-boxes,
    .key-page + .key-page > .masthead,
    .key-page:not(:last-child) > .footnote,
    .page + .page > :not(.starts),
    .opened > :is(svg, .pick),
    .covered .solutions {
      display: none;
    }
  }
  @media print {
    .frame {
      padding: 0;
    }
    .start > :is(peg-solitaire, button, .under) {
      display: none;
    }
  }
`;
