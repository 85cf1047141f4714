import { css } from 'lit';

/** The sheet itself. Its printed heights fit both A4 and Letter. */
export const paperStyles = css`
  .masthead {
    display: flex;
    flex-wrap: wrap;
    gap: 0 16px;
    align-items: baseline;
    justify-content: space-between;
    border-bottom: 2px solid;
    overflow-wrap: anywhere;
    break-after: avoid;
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
  .seed {
    font-size: 0.85em;
    font-weight: normal;
  }
  .seed {
    white-space: pre-wrap;
  }
  small {
    margin: 0 0.4em;
  }
  .starts {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0 10mm;
  }
  .paper svg {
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
    grid-template-columns: 26% 1fr;
    gap: 4%;
    padding-top: 4mm;
  }

  @media print {
    .paper {
      font: 10.5pt/1.3 var(--peg-font, system-ui, sans-serif);
    }
    .page + .page,
    .solutions {
      break-before: page;
    }
    /* The diagrams take whatever height the heading leaves. */
    .page {
      display: grid;
      grid-template: auto auto minmax(0, 1fr) / 100%;
      height: 246mm;
    }
    .starts {
      grid-template-rows: repeat(2, minmax(0, 1fr));
    }
    .single {
      grid-template: 100% / 100%;
    }
    .start {
      display: grid;
      grid-template: auto minmax(0, 1fr) auto / 100%;
      padding-top: 2mm;
    }
    .start svg {
      height: 100%;
    }
    /* A key to the diagram: pegs are black. */
    small::before {
      content: '● ';
    }
    .answer {
      font-size: 0.85em;
    }
    hr {
      margin: 7.5mm 0 0;
      border: 0;
      border-top: 0.2mm solid #888;
    }
    hr:first-of-type {
      margin-top: 1mm;
    }
  }
`;
