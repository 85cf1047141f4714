import {
  type CSSResult,
  LitElement,
  type PropertyDeclarations,
  type TemplateResult,
  html,
} from 'lit';
import { type Problem, asProblem } from '../../core/problem.js';
import type { Messages } from '../../locales/en.js';
import { addStyles } from '../browser/style-sheets.js';
import { type Say, type Translator, problemTexts } from '../language/translator.js';
import { type Late, NotYet } from '../late.js';
import type { Action } from '../ui/buttons.js';
import { acceptOtherSpellings } from './attribute-spellings.js';
import { guardAgainstDoubleTaps } from './double-tap-guard.js';
import { EventQueue } from './event-queue.js';
import { keepOwnKeys } from './key-guard.js';
import { LanguageController } from './language-controller.js';
import { ThemeController } from './theme-controller.js';

export interface PegErrorDetail {
  code: string;
  message: string;
  /** The attribute at fault, if any is. */
  attribute: string | null;
}

/** The settings that every element has. */
export type Looks = Pick<WidgetElement, 'theme' | 'look' | 'labels' | 'messages'>;

/** What stands between an element and its state. */
export interface WidgetController {
  /** These settle when the latest settings have been made, or have turned out to be an error. */
  readonly loaded: Promise<unknown>[];
  /** A class for the frame. */
  readonly mood: string;
  /** A class for the box that gives the element its size. */
  readonly room?: string;
  /** The styles of each part that draws in this element, once it has come. */
  readonly partStyles?: readonly CSSResult[];
  /** Reads the element's settings. Throws a `Problem` for a bad one. */
  configure(): void;
  /** The settings cannot be read until a part has come. */
  wait?(): void;
  fail(problem: Problem, wayOut?: Action): void;
  view(say: Say): unknown;
}

/** What all the elements have in common: settings in, a frame drawn, and errors out. */
export abstract class WidgetElement extends LitElement {
  static override properties: PropertyDeclarations = {
    theme: {},
    look: {},
    labels: {},
    messages: { attribute: false },
  };

  /** `auto` (default) follows the page; `light`; `dark`. */
  declare theme: string | null | undefined;
  /** `wood` (default), or `flat` discs and dots. */
  declare look: string | null | undefined;
  /** Shows holes' names: `auto` (default), `on`, `off`. */
  declare labels: string | null | undefined;
  /** Replaces built-in texts, by key. */
  declare messages: Partial<Messages> | null | undefined;

  /** @internal */
  readonly events = new EventQueue(this);
  /** @internal */
  protected abstract readonly controller: WidgetController;

  readonly #language = new LanguageController(this);
  readonly #theme = new ThemeController(this);
  #appliedValues: unknown[] | undefined;
  /** Settles when a part has come that the settings or a message need. */
  #arrival: Promise<unknown> | undefined;
  #isAdoptingProperties = false;
  #styles: { ofParts: number; remove(): void } | undefined;

  constructor() {
    super();
    acceptOtherSpellings(this);
  }

  /** Resolves once the settings have taken effect. */
  get ready(): Promise<void> {
    return this.whenReady();
  }

  /** @internal */
  get translator(): Translator {
    return this.#language.translator;
  }

  /** @internal Whose theme, look, labels and texts it shows. */
  get looks(): Looks {
    return this;
  }

  /** @internal Fires `peg-error`, unless the problem has gone by then. */
  report(problem: Problem, stillHolds = (): boolean => true): void {
    // Never from inside an update, where a listener that mends the setting would go unnoticed.
    const worded = Promise.allSettled([this.#language.arriving, problemTexts.use(() => undefined)]);
    this.#arrival = worded.then(() => {
      if (!stillHolds()) return;
      const { code, values, attribute } = problem;
      if (!problemTexts.now) console.warn(`<${this.localName}>: ${code}`, values);
      const message = this.translator.say(code, values);
      this.events.send('peg-error', { code, message, attribute } satisfies PegErrorDetail);
    });
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    // A move to another document takes the styles off.
    this.#addStyles();
    if (!this.hasUpdated) this.#adoptEarlyProperties();
    this.requestUpdate();
  }

  /** @internal Acts on the settings if any has changed. Changes made together are seen together. */
  protected applySettings(): void {
    const { elementProperties } = this.constructor as typeof WidgetElement;
    const names = [...elementProperties.keys()].filter((name) => name !== 'messages');
    const { theme, look, labels } = this.looks;
    const values = [theme, look, labels, ...names.map((name) => this[name as keyof this])];
    if (this.#appliedValues?.every((value, i) => Object.is(value, values[i]))) return;
    this.#appliedValues = values;
    try {
      this.#theme.choose(this.looks);
      this.controller.configure();
    } catch (error) {
      if (error instanceof NotYet) this.#waitFor(error.part, values);
      else this.controller.fail(asProblem(error));
    }
  }

  /** Newer settings call the wait off. */
  #waitFor(part: Late<unknown>, values: unknown[]): void {
    const readAgain = (): void => {
      if (this.#appliedValues === values) this.#appliedValues = undefined;
      this.requestUpdate();
    };
    this.controller.wait?.();
    this.#arrival = part.use(readAgain).catch((problem) => {
      if (this.#appliedValues === values)
        this.controller.fail(problem, { label: 'tryAgain', act: readAgain });
    });
  }

  /** @internal */
  protected override createRenderRoot(): ShadowRoot {
    const root = this.shadowRoot ?? this.attachShadow({ mode: 'open' });
    keepOwnKeys(root);
    guardAgainstDoubleTaps(root);
    return root;
  }

  /** @internal */
  protected override shouldUpdate(): boolean {
    return !this.#isAdoptingProperties;
  }

  /** @internal */
  protected override willUpdate(): void {
    this.applySettings();
    if (this.#partStyles.length !== this.#styles?.ofParts) this.#addStyles();
  }

  /** @internal */
  protected override render(): TemplateResult {
    const { say, language } = this.translator;
    const blank = this.#language.isBlank ? 'blank' : '';
    const classes = `frame ${this.#theme.classes} ${this.controller.mood} ${blank}`;
    return html`<div class="reset ${this.controller.room}" .style=${this.#theme.style}>
      <div class="room"></div>
      <div class=${classes} part="frame" lang=${language}>${this.controller.view(say)}</div>
    </div>`;
  }

  get #partStyles(): CSSResult[] {
    return [...new Set(this.controller.partStyles)];
  }

  /** The element's own come last, so that they can change a part's. */
  #addStyles(): void {
    const { elementStyles } = this.constructor as typeof WidgetElement;
    const ofParts = this.#partStyles;
    this.#styles?.remove();
    const remove = addStyles(this.shadowRoot!, [...ofParts, ...elementStyles].join(''));
    this.#styles = { ofParts: ofParts.length, remove };
  }

  /**
   * Lit replays properties that were set before the upgrade at its first update, over any later
   * assignment. An update that draws nothing gets that done before a script can assign.
   */
  #adoptEarlyProperties(): void {
    this.#isAdoptingProperties = true;
    this.performUpdate();
    this.#isAdoptingProperties = false;
  }

  /** @internal */
  protected async whenReady(): Promise<void> {
    let awaited: unknown[] = [];
    const pending = (): unknown[] => [...this.controller.loaded, this.#arrival];
    while (this.isUpdatePending || pending().some((one, i) => one !== awaited[i])) {
      awaited = pending();
      await Promise.all(awaited);
      await this.updateComplete;
      await this.#language.arriving;
    }
  }
}
