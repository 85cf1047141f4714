import { type TemplateResult, html, nothing } from 'lit';
import { panelFrame } from '../../../game/player/panel.js';
import type { MessageKey } from '../../../locales/en.js';
import { download } from '../../../platform/browser/download.js';
import { withoutAnchor } from '../../../platform/browser/page-address.js';
import type { Say } from '../../../platform/language/translator.js';
import { type Action, type Actions, button, buttons } from '../../../platform/ui/buttons.js';
import { codeArea } from '../../../platform/ui/form.js';
import { type QrCode, qrView, squaresAcross } from '../../../platform/ui/qr-code.js';
import { changingText, textToCopy } from '../../../platform/ui/text.js';
import { type Contents, type TransferState, contentsOf } from '../transfer-state.js';

const FILE_NAME = 'peg-solitaire-progress.json';
/** In pixels. Scanners do best where each square is a whole number of them. */
const QR_SIDE = 420;
const LEAST_SQUARE = 4;

export function transferView(state: TransferState, say: Say): TemplateResult {
  const { kind } = state.step;
  const isProblem = state.step.kind === 'receive' && state.step.problem;
  const [outcome, rest] = stepView(state, say);
  const content = html`${kind === 'send' || kind === 'receive' ? directions(state, say) : nothing}
    <p class="outcome ${isProblem ? 'problem' : ''}" role="status">${changingText(outcome)}</p>
    ${rest}`;
  const name = kind === 'send' && state.outgoing.parcel.code ? 'sending' : '';
  return panelFrame({ label: 'moveProgress', name, close: () => state.close() }, content, say);
}

function directions(state: TransferState, say: Say): TemplateResult {
  const direction = (kind: 'send' | 'receive', label: MessageKey): Action => ({
    label,
    pressed: state.step.kind === kind,
    act: () => state.choose(kind),
  });
  return html`<div class="directions">
    ${buttons([direction('send', 'sendProgress'), direction('receive', 'receiveProgress')], say)}
  </div>`;
}

/** The outcome is what a screen reader must hear of the step. */
function stepView(state: TransferState, say: Say): [outcome: string, rest: unknown] {
  const { step, canKeep } = state;
  const back = (primary: boolean): TemplateResult =>
    answers([{ label: 'backToGame', act: () => state.close(), primary }], say);
  switch (step.kind) {
    case 'send': {
      const contents = contentsOf(state.outgoing.data);
      if (!contents.length) return [say('nothingToMove'), nothing];
      return [say('progressHere', { contents: inWords(contents, say) }), sendView(state, say)];
    }
    case 'receive': {
      const trouble = step.problem && say(step.problem.code, step.problem.values);
      return [trouble ?? say(canKeep ? 'howToReceive' : 'nothingKept'), receiveView(state, say)];
    }
    case 'arrived': {
      if (!step.contents.length) return [say('nothingArrived'), back(false)];
      const contents = inWords(step.contents, say);
      return [say('progressArrived', { contents }), arrivedView(state, say)];
    }
    case 'merged':
      return [say(step.isStored ? 'progressMerged' : 'progressNotStored'), back(true)];
  }
}

function sendView(state: TransferState, say: Say): TemplateResult {
  const { copied } = state;
  const { data, parcel } = state.outgoing;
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
        { label: 'copyLink', act: () => state.copyLink(link) },
        { label: 'saveFile', act: save },
      ],
      say,
    )}
    <p class="aside copied" role="status">${changingText(copied ? say(copied) : '')}</p>
    ${copied === 'copyLinkByHand' ? textToCopy(say('yourLink'), link) : nothing}`;
}

function receiveView(state: TransferState, say: Say): TemplateResult {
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
    primary: true,
  };
  return html`${codeArea(say('pasteLink'), 2, state.pasted, onInput)}
    <div class="answers">
      ${button(open, say)}
      <label class="file" part="button"
        >${say('chooseFile')}<input type="file" @change=${onFile}
      /></label>
    </div>`;
}

function arrivedView(state: TransferState, say: Say): TemplateResult {
  const { canKeep } = state;
  const agree: Action = {
    label: 'addProgress',
    act: () => state.agree(),
    primary: true,
    guarded: true,
  };
  return html`<p class=${canKeep ? 'aside' : ''}>
      ${changingText(say(canKeep ? 'mergeRule' : 'nothingKept'))}
    </p>
    ${answers([canKeep && agree, { label: 'notNow', act: () => state.close() }], say)}`;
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
  return contents.map(([sort, count]) => say(sort, { count })).join(', ');
}

function answers(actions: Actions, say: Say): TemplateResult {
  return html`<div class="answers">${buttons(actions, say)}</div>`;
}
