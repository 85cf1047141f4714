import { css } from 'lit';

export const menuStyles = css`
  .menu {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    padding-top: 8px;
  }
  .menu button {
    flex: 1 1 30%;
    min-width: fit-content;
    padding-inline: 8px;
  }
  .menu .judging {
    gap: 0 8px;
    width: 100%;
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
