import { type TemplateResult, html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { panelFrame } from '../../../game/player/panel.js';
import type { MessageKey } from '../../../locales/en.js';
import { copyText } from '../../../platform/browser/clipboard.js';
import { download } from '../../../platform/browser/download.js';
import { withoutAnchor } from '../../../platform/browser/page-address.js';
import type { Say } from '../../../platform/language/translator.js';
import { type Action, type Actions, button, buttons } from '../../../platform/ui/buttons.js';
import { type QrCode, qrView, squaresAcross } from '../../../platform/ui/qr-code.js';
import { changingText, textToCopy } from '../../../platform/ui/text.js';
import {
  type Contents,
  type Step,
  type TransferState,
  contentsOf,
  isEmpty,
} from '../transfer-state.js';

const FILE_NAME = 'peg-solitaire-progress.json';
/** In pixels. Scanners do best where each square is a whole number of them. */
const QR_SIDE = 420;
const LEAST_SQUARE = 4;

/** The panel. Its own state is what came of the last press on Copy. */
export class TransferView {
  #copy: 'linkCopied' | 'copyLinkByHand' | undefined;
  readonly #state: TransferState;
  readonly #changed: () => void;
  readonly #close: () => void;

  constructor(state: TransferState, changed: () => void, close: () => void) {
    this.#state = state;
    this.#changed = changed;
    this.#close = close;
  }

  draw(say: Say): TemplateResult {
    const { step } = this.#state;
    const content = html`${step.kind === 'send' || step.kind === 'receive' ? this.#directions(say) : nothing}
      <p class="outcome" role="status">${changingText(this.#outcome(say))}</p>
      ${this.#stepView(step, say)}`;
    const name = step.kind === 'send' && this.#state.outgoing.parcel.code ? 'sending' : '';
    return panelFrame({ label: 'moveProgress', name, close: this.#close }, content, say);
  }

  #directions(say: Say): TemplateResult {
    const direction = (kind: 'send' | 'receive', label: MessageKey): Action => ({
      label,
      pressed: this.#state.step.kind === kind,
      act: () => this.#state.choose(kind),
    });
    return html`<div class="directions">
      ${buttons([direction('send', 'sendProgress'), direction('receive', 'receiveProgress')], say)}
    </div>`;
  }

  /** What a screen reader must hear of each step. */
  #outcome(say: Say): string {
    const { step, canKeep } = this.#state;
    switch (step.kind) {
      case 'send': {
        const contents = contentsOf(this.#state.outgoing.data);
        return isEmpty(contents)
          ? say('nothingToMove')
          : say('progressHere', { contents: inWords(contents, say) });
      }
      case 'receive':
        if (step.problem) return say(step.problem.code, step.problem.values);
        return say(canKeep ? 'howToReceive' : 'nothingKept');
      case 'arrived':
        return isEmpty(step.contents)
          ? say('nothingArrived')
          : say('progressArrived', { contents: inWords(step.contents, say) });
      case 'merged':
        return say(step.isStored ? 'progressMerged' : 'progressNotStored');
    }
  }

  #stepView(step: Step, say: Say): unknown {
    switch (step.kind) {
      case 'send':
        return this.#sendView(say);
      case 'receive':
        return this.#receiveView(say);
      case 'arrived':
        return isEmpty(step.contents)
          ? answers([{ label: 'backToGame', act: this.#close }], say)
          : this.#arrivedView(say);
      case 'merged':
        return answers([{ label: 'backToGame', act: this.#close, primary: true }], say);
    }
  }

  #sendView(say: Say): unknown {
    const { data, parcel } = this.#state.outgoing;
    if (isEmpty(contentsOf(data))) return nothing;
    const { link, code, isTooLongForChat, isAbridged, gamesLeftOut } = parcel;
    const save = (): void => download(FILE_NAME, 'application/json', JSON.stringify(data));
    const notes = [
      say(code ? 'scanToMove' : 'tooMuchForCode'),
      isTooLongForChat && say('longLink'),
      isAbridged && say('fileHasAll'),
      gamesLeftOut && say('gamesOnlyInFile', { count: gamesLeftOut }),
      !opensThisPage(link) && say('pasteInFrame'),
    ];
    return html`${code ? qrView(code, say('progressCode'), widthOf(code)) : nothing}
      <p class="aside">${changingText(notes.filter(Boolean).join(' '))}</p>
      ${answers(
        [
          { label: 'copyLink', act: () => this.#copyLink(link) },
          { label: 'saveFile', act: save },
        ],
        say,
      )}
      <p class="aside copied" role="status">${changingText(this.#copy ? say(this.#copy) : '')}</p>
      ${this.#copy === 'copyLinkByHand' ? textToCopy(say('yourLink'), link) : nothing}`;
  }

  async #copyLink(link: string): Promise<void> {
    this.#copy = (await copyText(link)) ? 'linkCopied' : 'copyLinkByHand';
    this.#changed();
  }

  #receiveView(say: Say): TemplateResult {
    const state = this.#state;
    const onInput = ({ target, inputType }: InputEvent): void => {
      state.editPasted((target as HTMLTextAreaElement).value);
      if (inputType === 'insertFromPaste') state.receive(state.pasted);
    };
    const onFile = async ({ target }: Event): Promise<void> => {
      const picker = target as HTMLInputElement;
      if (picker.files?.[0]) await state.receiveFile(picker.files[0]);
      // So that a file of the same name can be chosen again.
      picker.value = '';
    };
    const open: Action = {
      label: 'openLink',
      act: () => state.receive(state.pasted),
      off: !state.pasted.trim(),
    };
    return html`<label>
        ${say('pasteLink')}
        <textarea
          rows="2"
          dir="ltr"
          autocapitalize="off"
          spellcheck="false"
          .value=${live(state.pasted)}
          @input=${onInput}
        ></textarea>
      </label>
      <div class="answers">
        ${button(open, say)}
        <label class="file" part="button"
          >${say('chooseFile')}<input type="file" @change=${onFile}
        /></label>
      </div>`;
  }

  #arrivedView(say: Say): TemplateResult {
    const { canKeep } = this.#state;
    const agree: Action = {
      label: 'addProgress',
      act: () => this.#state.agree(),
      primary: true,
      guarded: true,
    };
    return html`<p class=${canKeep ? 'aside' : ''}>
        ${changingText(say(canKeep ? 'mergeRule' : 'nothingKept'))}
      </p>
      ${answers([canKeep && agree, { label: 'notNow', act: this.#close }], say)}`;
  }
}

function widthOf(code: QrCode): string {
  const squares = squaresAcross(code);
  return `${squares * Math.max(LEAST_SQUARE, Math.floor(QR_SIDE / squares))}`;
}

/** A frame's storage is not that of its address in a tab of its own. */
function opensThisPage(link: string): boolean {
  const pageOf = (address: string): string => withoutAnchor(address).replace(/\?[^#]*/g, '');
  return parent === window && pageOf(link) === pageOf(location.href);
}

/** "212 days, 31 levels" */
function inWords(contents: Contents, say: Say): string {
  const keys = {
    days: 'dayCount',
    levels: 'levelCount',
    practice: 'practiceCount',
    records: 'recordCount',
    games: 'gameCount',
  } as const;
  return (Object.keys(keys) as (keyof Contents)[])
    .filter((sort) => contents[sort])
    .map((sort) => say(keys[sort], { count: contents[sort] }))
    .join(', ');
}

function answers(actions: Actions, say: Say): TemplateResult {
  return html`<div class="answers">${buttons(actions, say)}</div>`;
}
