import { css } from 'lit';

/** For labelled fields. A first board has none. */
export const fieldStyles = css`
  label {
    display: grid;
    gap: 2px;
    color: var(--muted);
    font-size: 0.93em;
  }
  /* A phone zooms in on any field with text under 16px. */
  label > * {
    width: 100%;
    border-color: #877f76;
    background: var(--surface);
    font-size: max(16px, 1.15em);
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
  .submit {
    display: flex;
    gap: 6px;
  }
  .submit > * {
    flex: auto;
  }
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 12.5em), 1fr));
    gap: 10px 12px;
    align-items: end;
  }
`;
