import { type TemplateResult, html, nothing } from 'lit';
import { countPegs } from '../../../core/rules/position.js';
import type { Paper } from '../../../game/parts.js';
import { seedText } from '../../../game/result/names.js';
import type { Say } from '../../../platform/language/translator.js';
import { qrView } from '../../../platform/ui/qr-code.js';
import { changingText } from '../../../platform/ui/text.js';
import { codeType, headingType, qrSide } from './layout.js';

/** The top of every page. With it, any one page is enough to make the sheet again. */
export function masthead(
  { seed, code, qrCode }: Paper,
  heading: string,
  say: Say,
  nameLine?: TemplateResult,
): TemplateResult {
  const codeLine =
    code &&
    html`<p class="code ${codeType(code).name}">
      ${say('codeLabel')} <code dir="ltr" translate="no">${changingText(code)}</code>
    </p>`;
  // The solutions are the teacher's, and have no line for a name.
  const scan =
    nameLine &&
    qrCode &&
    html`<p class="scan">
      <span aria-hidden="true">${say('scanToPlay')}</span>
      ${qrView(qrCode, say('scanToPlay'), `${qrSide(qrCode)}mm`)}
    </p>`;
  return html`<div class="masthead ${scan ? 'with-qr' : ''}">
    ${scan}
    <div>
      <h2 class=${headingType(heading).name}>${changingText(heading)}</h2>
      ${codeLine}
    </div>
    <div>
      ${nameLine}
      ${seed === null ? nothing : html`<p class="seed">${changingText(seedText(seed, say))}</p>`}
    </div>
  </div>`;
}

export function titleOf({ challenges, firstNumber = 1 }: Paper, index: number, say: Say): string {
  const numbered = say('challenge', { number: firstNumber + index });
  const { title } = challenges[index];
  return title ? `${numbered} – ${title}` : numbered;
}

export function caption(paper: Paper, index: number, say: Say): TemplateResult {
  const count = countPegs(paper.challenges[index].start);
  return html`<h3>
    ${changingText(titleOf(paper, index, say))}
    <small>${changingText(say('pegCount', { count }))}</small>
  </h3>`;
}
