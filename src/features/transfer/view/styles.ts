import { css } from 'lit';

export const transferStyles = css`
  /* A QR code needs all the room there is. */
  .frame.frame.frame.in-transfer {
    grid-template: 'below' 100% / 100%;
  }
  .in-transfer :is(.top, .stage) {
    display: none;
  }
  .in-transfer .below {
    padding-inline: max(0px, 50% - 19em);
  }
  .wide.in-transfer .below {
    padding-inline: max(0px, 50% - 29em);
  }
  .in-transfer .tray > .panel {
    display: flex;
    flex-flow: column;
    flex-grow: 99;
    gap: 6px;
    padding-bottom: 0;
  }
  :where(.in-transfer .panel) > * {
    flex: none;
  }
  .directions,
  .panel .answers {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  .directions > *,
  .panel .answers > * {
    flex: 1;
    min-width: min-content;
    padding: 2px 6px;
    line-height: 1.2;
  }
  .directions .active {
    border-color: var(--accent);
    box-shadow: inset 0 0 0 1px var(--accent);
    color: var(--accent);
  }
  .panel.sending > .aside {
    padding: 0;
    line-height: 1.25;
  }
  .outcome {
    font-weight: 500;
  }
  .outcome.problem {
    padding-inline-start: 8px;
    border-inline-start: 4px solid var(--held);
  }
  /* Black on white in any theme, as not every scanner reads it the other way round. */
  .qr {
    flex: 0 1 auto;
    max-width: min(100%, 100vh - 90px);
    min-height: 12em;
    margin-inline: auto;
  }
  /* On a low screen the code has the whole height, and all else stands beside it. */
  .wide .sending {
    --code: min(100% - 270px, 100vh - 30px);
    position: relative;
    height: 100%;
  }

  .wide .sending > :not(.qr) {
    margin-inline-start: calc(var(--code) + 12px);
  }

  .wide .sending .qr {
    position: absolute;
    inset: 0;
    inset-inline-end: calc(100% - var(--code));
    max-width: var(--code);
    max-height: 100%;
    margin: auto;
  }

  .copied {
    min-height: 1.25em;
    text-align: center;
  }
  /* The field itself lies unseen over its label, which looks like a button. */
  .answers .file {
    position: relative;
    place-items: center;
    min-height: 44px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--wash);
    color: var(--text);
    font-size: 1em;
    font-weight: 500;
  }
  .file:focus-within {
    outline: 3px solid var(--accent);
    outline-offset: 1px;
  }
  .file input {
    position: absolute;
    inset: 0;
    opacity: 0;
    cursor: pointer;
  }
`;
