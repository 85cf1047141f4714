import { css } from 'lit';

/** The sheet itself. Its printed heights fit both A4 and Letter, and `layout.ts` knows them. */
export const paperStyles = css`
  .paper {
    overflow-wrap: anywhere;
  }
  .masthead {
    border-bottom: 2px solid;
    break-after: avoid;
  }
  .masthead > div {
    display: flex;
    flex-wrap: wrap;
    gap: 0 16px;
    align-items: baseline;
    justify-content: space-between;
  }
  h2,
  h3,
  .paper p {
    margin: 0.3em 0;
  }
  h2 {
    font-size: 1.4em;
    line-height: 1.15;
  }
  h3 {
    font-size: 1.05em;
  }
  small,
  .seed,
  .code,
  .notes,
  .footnote {
    font-size: 0.85em;
    font-weight: normal;
  }
  .seed {
    white-space: pre-wrap;
  }
  .code code {
    font-family: Menlo, Consolas, monospace;
  }
  .short code {
    font-size: 1.3em;
    font-weight: bold;
  }
  small {
    margin: 0 0.4em;
    white-space: nowrap;
  }
  .paper svg:where(:not(.qr)) {
    display: block;
    width: 100%;
    direction: ltr;
  }
  .start,
  .solution {
    min-width: 0;
    break-inside: avoid;
  }
  .solution {
    display: grid;
    grid-template-columns: 38mm 1fr;
    gap: 5mm;
    padding-top: 4mm;
  }
  .move {
    display: inline-block;
  }

  @media print {
    .paper {
      font: 8.5pt/1.25 var(--peg-font, system-ui, sans-serif);
    }
    h2,
    h3,
    .paper p {
      margin: 0;
    }
    h2 {
      font-size: 15pt;
    }
    h2.long,
    h3 {
      font-size: 10.5pt;
    }
    .seed,
    .code,
    .notes {
      font-size: 1em;
    }
    .code.long {
      font-size: 8pt;
    }
    .code.huge {
      font-size: 6pt;
    }
    .masthead {
      padding-bottom: 1.5mm;
    }
    .with-qr {
      display: grid;
      grid-template-columns: minmax(0, 1fr) auto;
    }
    .scan {
      display: grid;
      grid-area: 1 / 2 / 3;
      grid-template-columns: 20mm auto;
      align-items: center;
      font-size: 8pt;
      text-align: end;
    }
    .name {
      display: flex;
      gap: 2mm;
      width: 90mm;
      padding-top: 4mm;
      font-size: 10.5pt;
    }
    .name::after {
      content: '';
      flex: 1;
      border-bottom: 0.2mm solid;
    }
    .page + .page,
    .solutions,
    .key-page + .key-page {
      break-before: page;
    }

    /* The diagrams take whatever height the rest leaves. */
    .page {
      display: grid;
      grid-template: auto auto minmax(0, 1fr) / 100%;
      height: 250mm;
    }
    .how {
      display: flex;
      flex-wrap: wrap;
      gap: 1mm 6mm;
      justify-content: space-between;
      padding-top: 1.5mm;
    }
    .rules {
      flex: 1 1 80mm;
      font-size: 9pt;
    }
    /* Two examples stand side by side, under the rules. */
    .rules:nth-last-child(3) {
      flex-basis: 100%;
    }
    .example {
      display: grid;
      grid-template-columns: 57mm 22mm;
      gap: 0 3mm;
      align-items: end;
    }
    .before-after {
      display: grid;
      grid-template-columns: 1fr auto 1fr;
      gap: 1mm;
      align-items: end;
      font-size: 12pt;
    }
    .before-after span {
      padding-bottom: 1mm;
    }
    .written {
      grid-area: 1 / 2 / 3;
      padding-right: 2px;
    }
    .starts {
      display: grid;
      grid-template: repeat(2, minmax(0, 1fr)) / 1fr 1fr;
      gap: 0 8mm;
    }
    .start {
      display: grid;
      grid-template: 'caption' auto 'notes' auto 'board' minmax(0, max-content) 'boxes' auto / 100%;
      align-content: start;
      padding-top: 2.5mm;
    }
    .half {
      grid-column: 1 / -1;
      grid-template:
        'caption caption' auto 'notes notes' auto 'board boxes' minmax(0, 1fr)
        / 1fr 1fr;
      column-gap: 8mm;
    }
    .whole {
      grid-area: 1 / 1 / -1 / -1;
    }
    .start > h3 {
      grid-area: caption;
    }
    .notes {
      grid-area: notes;
      padding-bottom: 1mm;
    }
    .start > svg {
      grid-area: board;
      height: 100%;
    }
    /* A key to the diagram: pegs are black. */
    small::before {
      content: '● ';
    }
    .answer {
      display: grid;
      grid-area: boxes;
      grid-template-columns: repeat(4, 1fr);
      align-self: center;
      padding: 1.5mm 2px 0 0;
    }
    .whole .answer {
      grid-template-columns: repeat(8, 1fr);
    }
    /* Neighbours overlap by their borders, and so share one line. */
    .box {
      box-sizing: border-box;
      height: calc(8mm + 1px);
      margin: 0 -1px -1px 0;
      padding: 0 0.6mm;
      border: 1px solid #777;
      font-size: 6pt;
    }
    .written .box {
      font: italic 11pt/8mm serif;
      text-align: center;
    }
    .solution .steps {
      grid-template-columns: repeat(5, 1fr);
      font-size: 9.5pt;
    }
    .solution p {
      margin-top: 0.5mm;
    }
    .footnote {
      padding-top: 3mm;
    }
  }
`;
