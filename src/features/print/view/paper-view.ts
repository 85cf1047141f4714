import { type TemplateResult, html, nothing } from 'lit';
import type { OnScreen, Paper } from '../../../game/parts.js';
import type { Say } from '../../../platform/language/translator.js';
import { keyView } from './key.js';
import { pagesView } from './pages.js';

/** The sheet as it is printed. On screen, each start also has its controls. */
export function paperView(paper: Paper, say: Say, onScreen?: OnScreen): TemplateResult {
  return html`${pagesView(paper, say, onScreen)}${paper.solutions ? keyView(paper, say) : nothing}`;
}
