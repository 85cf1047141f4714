import { type TemplateResult, html } from 'lit';
import { live } from 'lit/directives/live.js';
import type { MessageKey } from '../locales/en.js';
import type { Say } from '../locales/translator.js';
import type { Values } from '../locales/format.js';
import { button } from './buttons.js';

export type Option = [value: string, label: MessageKey, values?: Values];

/** One control of the set-up form. With options it is a list; a boolean value is a checkbox. */
export interface Field {
  label: MessageKey;
  value: string | boolean;
  change: (value: string | boolean) => void;
  off?: boolean;
  options?: Option[];
  /** A second group of options, under its own heading. */
  group?: [label: MessageKey, options: Option[]];
}

export function field(
  { label, value, change, off = false, options, group }: Field,
  say: Say,
): TemplateResult {
  const onInput = ({ target }: Event): void =>
    change((target as HTMLInputElement)[typeof value === 'boolean' ? 'checked' : 'value']);
  const option = ([key, text, values]: Option): TemplateResult =>
    html`<option value=${key} .selected=${live(key === value)}>${say(text, values)}</option>`;

  if (typeof value === 'boolean') {
    return html`<label class="check"
      ><input
        type="checkbox"
        name=${label}
        .checked=${live(value)}
        ?disabled=${off}
        @change=${onInput}
      />${say(label)}</label
    >`;
  }
  const control = options
    ? html`<select name=${label} ?disabled=${off} @change=${onInput}>
        ${options.map(option)}${group && html`<optgroup label=${say(group[0])}>${group[1].map(option)}</optgroup>`}
      </select>`
    : html`<input
        name=${label}
        .value=${live(value)}
        placeholder=${say('randomSeed')}
        autocapitalize="off"
        autocomplete="off"
        spellcheck="false"
        ?disabled=${off}
        @input=${onInput}
      />`;
  return html`<label>${say(label)}${control}</label>`;
}

/** Not a `<form>`: a sandboxed page cannot submit one. */
export function setupView(
  fields: Field[],
  label: MessageKey,
  act: () => void,
  say: Say,
): TemplateResult {
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.isComposing || !(event.target instanceof HTMLInputElement))
      return;
    event.preventDefault();
    act();
  };
  return html`<div class="fields" @keydown=${onKey}>
    ${fields.map((one) => field(one, say))}${button({ label, act, primary: true }, say)}
  </div>`;
}
