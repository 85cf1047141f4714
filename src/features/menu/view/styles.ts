import { css } from 'lit';

export const menuStyles = css`
  .menu {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  .menu button {
    flex: 1 1 45%;
    min-width: fit-content;
    padding-inline: 8px;
    border-color: transparent;
    border-radius: 22px;
  }
  .menu label {
    flex: 1 1 45%;
    min-width: fit-content;
    padding-inline-start: 8px;
  }
  summary {
    padding: 8px;
    color: var(--muted);
    cursor: pointer;
    outline-offset: -3px;
  }
  :is(.in-menu, .in-howToPlay) .panel {
    gap: 4px;
  }
  .panel > .aside {
    padding-inline: 8px;
  }
  /* Every space of a seed counts. */
  .seed {
    white-space: pre-wrap;
  }
  .panel a {
    color: inherit;
    font-weight: 600;
  }
  .how-to li {
    display: grid;
    grid-template-columns: 6.4em 1fr;
    gap: 10px;
    align-items: center;
    padding-block: 2px;
    font-size: 0.93em;
    line-height: 1.25;
  }
  .how-to .stars {
    text-align: center;
  }
  .how-to .stars svg {
    width: 1.8em;
  }
  .records li {
    display: flex;
    gap: 12px;
    justify-content: space-between;
    padding: 6px 0;
    border-bottom: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
  .records b {
    text-align: end;
    overflow-wrap: normal;
  }
  /* The ways to start stay in sight while the form scrolls. */
  .in-setup .panel {
    padding-bottom: 0;
    scroll-padding-bottom: 50px;
  }
  .in-setup .submit {
    position: sticky;
    bottom: 0;
    grid-column: 1 / -1;
    background: var(--surface);
    line-height: 1.1;
  }
  .panel > button {
    justify-self: start;
  }
`;
