/** One challenge of a sheet, as large as the screen allows. */
import { type TemplateResult, html, nothing } from 'lit';
import type { Say } from '../../../platform/language/translator.js';
import { type Actions, buttons } from '../../../platform/ui/buttons.js';
import { type QrCode, qrView } from '../../../platform/ui/qr-code.js';
import { changingText, ownText } from '../../../platform/ui/text.js';
import type { SheetController } from '../sheet-controller.js';

/** A presenter's remote control sends the page keys. Within the game, the arrows are its own. */
const STEPS_BY_KEY: Record<string, number> = {
  PageUp: -1,
  PageDown: 1,
  ArrowLeft: -1,
  ArrowRight: 1,
};

export function presentationView(screen: SheetController, say: Say): TemplateResult {
  const { challenges, heading, qrCode } = screen.paper!;
  const { index, game } = screen.opened!;
  const exists = (step: number): boolean => index + step in challenges;
  const go = (step: number): void => {
    if (exists(step)) screen.open(index + step, true);
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.key === 'Escape' && screen.showsLargeQrCode) {
      event.preventDefault();
      return screen.toggleQrCode();
    }
    const step = STEPS_BY_KEY[event.key];
    const isForGame = event.target === game && event.key.startsWith('Arrow');
    if (!step || isForGame || screen.showsLargeQrCode || event.altKey || event.metaKey) return;
    event.preventDefault();
    // The game that has the focus is about to go.
    (event.currentTarget as Element).querySelector<HTMLElement>('[data-action=next]')!.focus();
    go(step);
  };
  // Escape only leaves full screen, and sends no key.
  const onFullScreenChange = ({ target }: Event): void => {
    if ((target as Element).matches(':fullscreen')) return;
    if (screen.showsLargeQrCode) screen.toggleQrCode();
    else screen.close();
  };
  const actions: Actions = [
    { label: 'previous', act: () => go(-1), off: !exists(-1) },
    { label: 'next', act: () => go(1), off: !exists(1) },
    { label: 'closeChallenge', name: 'closePresentation', act: () => screen.close() },
  ];
  const { title, text } = challenges[index];
  const place = say('challengeOf', { number: index + 1, count: challenges.length });
  return html`<dialog
    aria-label=${say('present')}
    @close=${() => screen.close()}
    @keydown=${onKey}
    @fullscreenchange=${onFullScreenChange}
  >
    <div class="stage ${qrCode ? 'has-qr' : ''}">
      <div class="lectern">
        <div class="titles">
          <h2 aria-live="polite">${changingText(title ? `${place}: ${title}` : place)}</h2>
          <p>${changingText([heading, text].filter(Boolean).join(' · '))}</p>
        </div>
        <div class="row">${buttons(actions, say)}</div>
        ${qrCode ? qrButton(screen, qrCode, say) : nothing}
      </div>
      ${game}
    </div>
  </dialog>`;
}

/** A press makes it large enough for the back of the room, and another brings the game back. */
function qrButton(screen: SheetController, code: QrCode, say: Say): TemplateResult {
  const caption = say(screen.showsLargeQrCode ? 'closeChallenge' : 'scanToPlay');
  return html`<button
    class="qr-button"
    data-action="qrCode"
    aria-pressed=${screen.showsLargeQrCode}
    @click=${() => screen.toggleQrCode()}
  >
    ${qrView(code, say('scanToPlay'))}<span aria-hidden="true" ${ownText(caption)}></span>
  </button>`;
}
