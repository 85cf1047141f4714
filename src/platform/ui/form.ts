import { type TemplateResult, html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { MessageKey } from '../../locales/en.js';
import type { Values } from '../../core/texts/format.js';
import type { Say } from '../language/translator.js';
import { type Action, buttons } from './buttons.js';

export interface Option {
  value: string;
  label: MessageKey;
  values?: Values;
}

interface Control<Kind, Value> {
  kind: Kind;
  label: MessageKey;
  value: Value;
  change(value: Value): void;
  off?: boolean;
}

type Checkbox = Control<'checkbox', boolean>;
type TextBox = Control<'text', string> & { placeholder: MessageKey };
type List = Control<'list', string> & {
  options: Option[];
  /** More options, under a heading of their own. */
  group?: { label: MessageKey; options: Option[] };
};
export type Field = Checkbox | TextBox | List;

/** Not a `<form>`: a sandboxed page cannot submit one. */
export function formView(
  fields: Field[],
  submit: Action,
  say: Say,
  others: Action[] = [],
): TemplateResult {
  const onKey = (event: KeyboardEvent): void => {
    const isInInput = (event.target as Element).localName === 'input';
    if (event.key !== 'Enter' || event.isComposing || !isInInput) return;
    event.preventDefault();
    submit.act();
  };
  return html`<div class="fields" @keydown=${onKey}>
    ${fields.map((one) => field(one, say))}
    <div class="submit">${buttons([{ ...submit, primary: true }, ...others], say)}</div>
  </div>`;
}

export function field(one: Field, say: Say): TemplateResult {
  if (one.kind === 'checkbox') return checkbox(one, say);
  const control = one.kind === 'list' ? list(one, say) : textBox(one, say);
  return html`<label class=${one.off ? 'off' : ''}>${say(one.label)}${control}</label>`;
}

function inputOf({ target }: Event): HTMLInputElement {
  return target as HTMLInputElement;
}

function checkbox({ label, value, change, off }: Checkbox, say: Say): TemplateResult {
  return html`<label class="check ${off ? 'off' : ''}">
    <input
      type="checkbox"
      name=${label}
      .checked=${live(value)}
      ?disabled=${off}
      @change=${(event: Event) => change(inputOf(event).checked)}
    />${say(label)}
  </label>`;
}

function textBox({ label, value, change, off, placeholder }: TextBox, say: Say): TemplateResult {
  return html`<input
    name=${label}
    .value=${live(value)}
    placeholder=${say(placeholder)}
    autocapitalize="off"
    autocomplete="off"
    spellcheck="false"
    ?disabled=${off}
    @input=${(event: Event) => change(inputOf(event).value)}
  />`;
}

function list({ label, value, change, off, options, group }: List, say: Say): TemplateResult {
  const option = (one: Option): TemplateResult =>
    html`<option value=${one.value} .selected=${live(one.value === value)}>
      ${say(one.label, one.values)}
    </option>`;
  const grouped = group
    ? html`<optgroup label=${say(group.label)}>${group.options.map(option)}</optgroup>`
    : nothing;
  return html`<select
    name=${label}
    ?disabled=${off}
    @change=${(event: Event) => change(inputOf(event).value)}
  >
    ${options.map(option)}${grouped}
  </select>`;
}

/** For jumps or a link, which are typed or pasted left to right in any language. */
export function codeArea(
  label: string,
  rows: number,
  value: string,
  onInput: (event: InputEvent) => void,
): TemplateResult {
  return html`<label>
    ${label}
    <textarea
      rows=${rows}
      dir="ltr"
      autocapitalize="off"
      spellcheck="false"
      .value=${live(value)}
      @input=${onInput}
    ></textarea>
  </label>`;
}
