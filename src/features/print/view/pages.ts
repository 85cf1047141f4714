/** The pages that pupils get. */
import { type TemplateResult, html, nothing } from 'lit';
import { type Position, countPegs } from '../../../core/rules/position.js';
import type { OnScreen, Paper } from '../../../game/parts.js';
import { rulesText } from '../../../game/result/names.js';
import type { Say } from '../../../platform/language/translator.js';
import { changingText } from '../../../platform/ui/text.js';
import { examplesView } from './example.js';
import { caption, masthead, titleOf } from './headings.js';
import { keyView } from './key.js';
import { type Entry, challengePages, roomOnPage, shareOf } from './layout.js';
import { diagramView } from './picture.js';

function pagesView(paper: Paper, say: Say, onScreen?: OnScreen): TemplateResult[] {
  const { challenges, perPage = 4 } = paper;
  const heading = paper.heading || say('heading');
  const rules = new Set(challenges.map(({ start }) => rulesText(start, say)));
  const isMixed = rules.size > 1;
  const entries = challenges.map(({ start, text }, index): Entry => ({
    title: titleOf(paper, index, say),
    paragraphs: [text ?? '', isMixed ? ownRules(start, say) : ''].filter(Boolean),
    jumpCount: countPegs(start) - 1,
  }));
  const room = roomOnPage(paper, heading);
  const shares = entries.map((entry) => shareOf(entry, entries.length > 1 ? perPage : 1, room));

  const challengeView = (index: number): TemplateResult => {
    const { title, paragraphs, jumpCount } = entries[index];
    const opened = index === onScreen?.opened ? 'opened' : '';
    return html`<div class="start ${shares[index]} ${opened}" part="challenge">
      ${caption(paper, index, say)}${notes(paragraphs)}
      ${diagramView(challenges[index].start, title, perPage === 1)}
      ${onScreen?.controls(index)}${boxes(jumpCount)}
    </div>`;
  };
  const nameLine = html`<p class="name">${say('nameLabel')}</p>`;
  return challengePages(shares).map((indexes) => {
    const onPage = indexes.map((index) => challenges[index]);
    return html`<div class="page">
      ${masthead(paper, heading, say, nameLine)}
      <div class="how">
        <p class="rules">
          ${changingText(isMixed ? say('rulesMixed') : [...rules][0])}
          <span class="about-boxes">${say('writeJumps')}</span>
        </p>
        ${examplesView(onPage, say)}
      </div>
      <div class="starts">${indexes.map(challengeView)}</div>
    </div>`;
  });
}

/** What the rules at the top of a mixed sheet leave open. */
function ownRules({ board, goal }: Position, say: Say): string {
  const lines = say('jumpAlong', { lines: say(`${board.lattice}Lines`) });
  return goal === null ? lines : `${lines} ${say('endOnRing')}`;
}

function notes(paragraphs: string[]): unknown {
  const views = paragraphs.map((text) => html`<p>${changingText(text)}</p>`);
  return views.length ? html`<div class="notes">${views}</div>` : nothing;
}

function boxes(count: number): TemplateResult {
  const views = Array.from({ length: count }, (_, i) => html`<div class="box">${i + 1}</div>`);
  return html`<div class="answer">${views}</div>`;
}

/** The sheet as it is printed. On screen, each start also has its controls. */
export function paperView(paper: Paper, say: Say, onScreen?: OnScreen): TemplateResult {
  return html`${pagesView(paper, say, onScreen)}${paper.solutions ? keyView(paper, say) : nothing}`;
}
