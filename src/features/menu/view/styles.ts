import { css } from 'lit';

export const menuStyles = css`
  .panel {
    display: grid;
    grid-template-columns: 100%;
    gap: 10px;
    padding: 10px 4px 6px;
  }
  .panel:focus-visible {
    outline: 0;
  }
  .panel-heading {
    display: flex;
    gap: 8px;
    align-items: center;
    justify-content: space-between;
    border-bottom: 1px solid var(--line);
  }
  .panel-heading button {
    border-color: transparent;
    background: none;
    color: var(--accent);
  }
  .menu {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, max(30%, 8em)), 1fr));
    gap: 6px;
  }
  .menu label {
    padding-inline-start: 4px;
    font-size: 0.93em;
    line-height: 1.15;
  }
  .jump {
    max-width: 340px;
    margin: auto;
  }
  .panel a {
    color: var(--accent);
    font-weight: 600;
  }
  .legend {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 15em), 1fr));
    gap: 4px 12px;
  }
  .legend li {
    display: grid;
    grid-template-columns: 40px 1fr;
    gap: 10px;
    align-items: center;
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
  .panel > button {
    justify-self: start;
  }
`;
