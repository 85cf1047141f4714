import { css, unsafeCSS } from 'lit';
import { boxStyles } from '../../platform/ui/box.js';
import { goldStyles } from '../result/stars.js';

const frameStyles = css`
  ${unsafeCSS(boxStyles('owner'))}
  .frame {
    padding: 0;
  }
  peg-solitaire,
  .player,
  .cover {
    width: 100%;
    height: 100%;
  }
  peg-solitaire::part(frame) {
    border: 0;
    background: none;
  }
  /* What takes the game's place for a while. */
  .cover {
    padding: 0 10px 10px;
    border-radius: inherit;
    overflow: auto;
    scroll-padding-top: 4em;
  }
  .cover > header {
    position: sticky;
    top: 0;
    z-index: 1;
    display: flex;
    gap: 8px;
    align-items: center;
    justify-content: space-between;
    padding: 8px 4px 6px;
    background: var(--surface);
  }
  header {
    padding: 0 6px;
    outline: 0 !important;
    scroll-margin: 12px;
  }
  h2 {
    margin: 0;
    font-size: 1.2em;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  [slot='corner'] {
    display: flex;
  }
  [slot='above'] h2 {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    margin-block: 5px 1px;
    margin-inline-end: 114px;
    overflow: hidden;
    font-size: 1.13em;
    line-height: 1.15;
  }
  [slot='above'] p {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
    color: var(--muted);
    font-size: 0.85em;
    line-height: 1.25;
  }
  .frame > :is(.error, .trouble) {
    display: grid;
    place-content: center;
    height: 100%;
    text-align: center;
  }
`;

/** What the elements that hold a game have in common. */
export const ownerStyles = [goldStyles, frameStyles];
