// The page's few sorts of control. Choices are labels by their values.
import { type TemplateResult, html } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Query } from '../../../src/hosts/embed/query.js';
import type { Field } from '../dom.js';
import { desk } from './desk.js';

export interface Control {
  name: string;
  label: string;
  value: string;
  set: (value: string) => void;
}

/** A control whose value is no part of the work, and lasts as long as the page. */
export function pageControl(name: string, label: string, value = ''): Control {
  const set = (entered: string): void => {
    control.value = entered;
    desk.changed();
  };
  const control = { name, label, value, set };
  return control;
}

export const valueOf = (event: Event): string => (event.target as Field).value;

export function button(id: string, label: string, press: () => void, look = ''): TemplateResult {
  return html`<button type="button" id=${id} class=${look} @click=${press}>${label}</button>`;
}

export function radios({ name, label, value, set }: Control, choices: Query): TemplateResult {
  const radio = ([one, text]: string[]): TemplateResult =>
    html`<label>
      <input
        type="radio"
        name=${name}
        value=${one}
        .checked=${live(one === value)}
        @change=${() => set(one)}
      />
      <span>${text}</span>
    </label>`;
  return html`<fieldset class="choices ${name}">
    <legend class="unseen">${label}</legend>
    ${Object.entries(choices).map(radio)}
  </fieldset>`;
}

/** A value that is not among the choices, such as a pasted `french`, is listed as it is. */
export function select({ name, label, value, set }: Control, choices: Query): TemplateResult {
  const option = ([one, text]: string[]): TemplateResult =>
    html`<option value=${one} .selected=${live(one === value)}>${text}</option>`;
  const all = value in choices ? choices : { ...choices, [value]: value || 'Automatic' };
  return html`<label>
    ${label}
    <select name=${name} @change=${(event: Event) => set(valueOf(event))}>
      ${Object.entries(all).map(option)}
    </select>
  </label>`;
}

export function input(
  { name, label, value, set }: Control,
  { type = 'text', hint = '', isWide = false } = {},
): TemplateResult {
  return html`<label class=${isWide ? 'wide' : ''}>
    ${label}
    <input
      name=${name}
      type=${type}
      placeholder=${hint}
      spellcheck="false"
      autocapitalize="off"
      .value=${live(value)}
      @input=${(event: Event) => set(valueOf(event))}
    />
  </label>`;
}

export function textarea({ name, label, value, set }: Control, hint = ''): TemplateResult {
  return html`<label class="wide">
    ${label}
    <textarea
      name=${name}
      rows="3"
      placeholder=${hint}
      spellcheck="false"
      autocapitalize="off"
      .value=${live(value)}
      @input=${(event: Event) => set(valueOf(event))}
    ></textarea>
  </label>`;
}
