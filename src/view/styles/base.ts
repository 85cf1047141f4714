import { css } from 'lit';

/** The surface and controls that both elements share. */
export const baseStyles = css`
  :host {
    display: block;
  }
  :host([hidden]) {
    display: none !important;
  }
  * {
    box-sizing: border-box;
  }

  /* Whatever the page sets on the host would be inherited, so it is reset one level down. */
  .frame {
    --surface: var(--peg-surface, light-dark(#fbf7f0, #211d1a));
    --text: var(--peg-text, light-dark(#33291f, #f1e9dd));
    --accent: var(--peg-accent, light-dark(#0d5a7c, #8fd3ea));
    --muted: color-mix(in srgb, var(--text) 74%, var(--surface));
    --line: color-mix(in srgb, var(--text) 16%, var(--surface));
    --wash: color-mix(in srgb, var(--text) 6%, var(--surface));
    all: initial;
    display: block;
    box-sizing: border-box;
    padding: min(2%, 12px);
    border: 1px solid var(--line);
    border-radius: var(--peg-radius, 18px);
    background: var(--surface);
    color: var(--text);
    color-scheme: inherit;
    visibility: inherit;
    pointer-events: inherit;
    font: 15px/1.4 var(--peg-font, system-ui, sans-serif);
    overflow-wrap: break-word;
    -webkit-tap-highlight-color: transparent;
  }
  .light {
    color-scheme: light;
  }
  .dark {
    color-scheme: dark;
  }

  p,
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  button,
  input,
  select,
  textarea {
    min-width: 0;
    max-width: 100%;
    min-height: 44px;
    margin: 0;
    padding: 6px 12px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--wash);
    color: var(--text);
    font: inherit;
  }
  button {
    font-weight: 500;
    cursor: pointer;
    touch-action: manipulation;
  }
  .primary {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--surface);
  }
  [aria-disabled],
  .off {
    opacity: 0.45;
    cursor: default;
  }
  @media (hover: hover) {
    [part='button']:hover:not([aria-disabled]) {
      border-color: var(--accent);
    }
  }
  :focus-visible {
    outline: 3px solid var(--accent);
    outline-offset: 1px;
  }

  label {
    display: grid;
    gap: 2px;
    color: var(--muted);
    font-size: 14px;
  }
  /* A phone zooms in on any field with text under 16px. */
  label > * {
    width: 100%;
    border-color: color-mix(in srgb, var(--text) 50%, var(--surface));
    background: var(--surface);
    font-size: 16px;
    padding-inline: 8px;
    resize: vertical;
  }
  .check {
    display: flex;
    gap: 8px;
    align-items: center;
    min-height: 44px;
    color: inherit;
    font: inherit;
  }
  .check input {
    flex: none;
    width: 24px;
    min-height: 24px;
    accent-color: var(--accent);
  }
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(47%, 190px), 1fr));
    gap: 10px 12px;
    align-items: end;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    align-items: center;
  }
  .error {
    padding: 16px;
    font-weight: 500;
  }

  @media print {
    .frame {
      --text: #000;
      border: 0;
      background: none;
      color-scheme: light;
    }
    .controls {
      display: none !important;
    }
  }
`;

export const stepsStyles = css`
  .steps {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(7.2em, 1fr));
    gap: 2px 0;
    margin: 0;
    padding: 0;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .steps li {
    margin-left: 2em;
    font-weight: 500;
  }
  /* Small, so that a step's number is not taken for a hole's. */
  .steps ::marker {
    font-size: 0.72em;
    font-weight: normal;
  }
  .steps .wrong {
    grid-column: span 2;
    white-space: normal;
  }
  .steps .wrong::after {
    content: ' ✗';
  }
  .steps [aria-current] {
    color: var(--accent);
    font-weight: bold;
    text-decoration: underline;
  }
`;
