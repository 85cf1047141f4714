import { type CSSResultGroup, type PropertyDeclarations, type TemplateResult, html } from 'lit';
import { DIFFICULTIES } from '../generator/grading.js';
import { type Published, publish } from '../generator/published.js';
import { readChoice, readFreeText } from '../generator/setting-values.js';
import {
  MAX_COUNT,
  type Recipe,
  type Settings,
  readCount,
  readSettings,
  seedOf,
  withSeed,
} from '../generator/settings.js';
import type { SheetChallenge } from '../platform/jobs.js';
import { runJob } from '../platform/runner.js';
import { formatCode } from '../rules/code.js';
import type { Problem } from '../rules/problem.js';
import { button, buttons } from '../view/buttons.js';
import { PER_PAGE, type Paper, paperView } from '../view/paper.js';
import { type Field, type Option, setupView } from '../view/setup.js';
import { baseStyles, stepsStyles } from '../view/styles/base.js';
import { paperStyles } from '../view/styles/paper.js';
import { sheetStyles } from '../view/styles/sheet.js';
import { saveSvg } from './paper-output.js';
import { PuzzleElement } from './puzzle-element.js';
import { SetupForm } from './setup-form.js';

const FRAME_MS = 16;

/**
 * A sheet of challenges to play on screen, or to print with their solutions.
 *
 * @tagname peg-solitaire-sheet
 *
 * @fires {CustomEvent<{ count: number }>} peg-sheet - A sheet has been made.
 * @fires {CustomEvent<PegErrorDetail>} peg-error - A setting is bad.
 *
 * @csspart frame - The sheet's surface.
 * @csspart status - The status line.
 * @csspart button - Every button.
 * @csspart challenge - Each challenge.
 *
 * @cssprop --peg-surface - The background.
 * @cssprop --peg-text - Text.
 * @cssprop --peg-accent - Main buttons and focus rings.
 * @cssprop --peg-font - The font family.
 * @cssprop --peg-radius - The rounding of the frame's corners.
 */
export class PegSolitaireSheet extends PuzzleElement {
  static override properties: PropertyDeclarations = { count: {}, heading: {}, solutions: {} };
  static override styles: CSSResultGroup = [baseStyles, stepsStyles, paperStyles, sheetStyles];

  /** How many challenges, from 1 to 48. */
  declare count: string | number | null | undefined;
  /** The text at the top of each page. */
  declare heading: string | null | undefined;
  /** `page` (after the challenges) or `none`. */
  declare solutions: string | null | undefined;

  /** The page's settings as text, to tell when they have really changed. */
  #pageKey = '';
  #form: SetupForm | undefined;
  #chosenCount = 0;
  #heading = '';
  #withSolutions = true;
  #sheet: { recipe: Recipe; challenges: SheetChallenge[] } | undefined;
  #progress = { step: 0, count: 0 };
  #printProblem: Problem | undefined;
  #playing: number | undefined;
  #revealed = false;

  /** The challenges on show, as `generateSheet` returns them. */
  get challenges(): Published[] {
    return (
      this.#sheet?.challenges.map((challenge) => publish(challenge, this.#sheet!.recipe)) ?? []
    );
  }

  /** Prints the sheet, and nothing else of the page. */
  async print(): Promise<void> {
    await this.ready;
    const paper = this.#paper;
    this.#printProblem = paper && (await this.printPaper(() => paper));
    this.requestUpdate();
  }

  /** @internal */
  protected configure(settings: Settings): void {
    this.#heading = readFreeText('heading', this.heading);
    this.#withSolutions = readChoice('solutions', this.solutions, ['page', 'none']) !== 'none';
    const page = readSettings(settings, { defaultSize: 'more' });
    const count = readCount(this.count);
    const key = JSON.stringify([page, count]);
    if (key === this.#pageKey && (this.#sheet || this.making.pending)) return;
    this.#pageKey = key;
    this.#form = new SetupForm(page, () => this.requestUpdate());
    this.#chosenCount = count;
    this.#sheet = undefined;
    this.#make(page);
  }

  /** The sheet on show stays until the new one is ready, and if that cannot be made. */
  #make(unseeded: Recipe): void {
    const [recipe, count] = [withSeed(unseeded), this.#chosenCount];
    const onProgress = (done: number): void => {
      this.#progress = { step: Math.min(done + 1, count), count };
      this.requestUpdate();
    };
    onProgress(0);
    this.problem = this.#printProblem = undefined;
    this.making.start(async (signal) => {
      const challenges = await runJob('sheet', [recipe, count], { signal, onProgress });
      signal.throwIfAborted();
      this.#playing = undefined;
      this.#revealed = false;
      // A page at a time: drawing a long sheet at once would hold up the host page.
      for (let shown = PER_PAGE; ; shown += PER_PAGE) {
        this.#sheet = { recipe, challenges: challenges.slice(0, shown) };
        if (shown >= challenges.length) break;
        this.requestUpdate();
        await new Promise((resolve) => setTimeout(resolve, FRAME_MS));
        signal.throwIfAborted();
      }
      this.emit('peg-sheet', { count: challenges.length });
    });
  }

  get #paper(): Paper | undefined {
    const sheet = this.#sheet;
    return (
      sheet && {
        challenges: sheet.challenges,
        heading: this.#heading,
        seed: seedOf(sheet.recipe),
        solutions: this.#withSolutions,
      }
    );
  }

  /** @internal */
  protected override render(): TemplateResult {
    const { say } = this;
    const paper = this.#paper;
    const busy = this.making.pending;
    const problem = this.problem ?? this.#printProblem;
    const status = problem
      ? say(problem.code, problem.values)
      : busy
        ? say('sheetProgress', this.#progress)
        : say('sheetReady', { count: paper?.challenges.length ?? 0 });
    const toggleSolutions = (): void => {
      this.#revealed = !this.#revealed;
      this.requestUpdate();
    };
    return this.surface(
      this.#revealed ? '' : 'covered',
      html`<div class="controls">
          ${this.#form && this.#formView(this.#form)}
          <div class="bar row">
            <p class="status ${problem ? 'error' : ''}" part="status" role="status">${status}</p>
            ${buttons([paper?.solutions && { label: this.#revealed ? 'hideSolutions' : 'showSolutions', act: toggleSolutions }, paper && { label: 'print', act: () => this.print(), primary: true }], say)}
            ${busy ? html`<progress aria-hidden="true" max=${this.#progress.count} value=${this.#progress.step - 1}></progress>` : ''}
          </div>
        </div>
        <div class="paper">
          ${paper && paperView(paper, say, (index) => this.#cardControls(paper, index))}
        </div>`,
    );
  }

  #formView(form: SetupForm): TemplateResult {
    const count: Field = {
      label: 'count',
      value: `${this.#chosenCount}`,
      change: (value) => (this.#chosenCount = +value),
      options: Array.from({ length: MAX_COUNT }, (_, i): Option => [
        `${i + 1}`,
        'number',
        { count: i + 1 },
      ]),
    };
    const fields = form.fields([...DIFFICULTIES, 'rising']);
    fields.splice(3, 0, count);
    return setupView(fields, 'makeSheet', () => this.#make(readSettings(form.settings)), this.say);
  }

  #cardControls(paper: Paper, index: number): TemplateResult {
    const { say } = this;
    const playing = index === this.#playing;
    const toggle = async (): Promise<void> => {
      this.#playing = playing ? undefined : index;
      this.requestUpdate();
      await this.updateComplete;
      const game = this.renderRoot.querySelector('peg-solitaire');
      await game?.ready;
      (
        game?.renderRoot.querySelector<HTMLElement>('[data-hole]') ??
        this.renderRoot.querySelectorAll<HTMLElement>('.pick')[index]
      ).focus();
      game?.scrollIntoView({ block: 'nearest' });
    };
    return html`<button
        class="pick"
        part="button"
        aria-label=${say('playChallenge', { number: index + 1 })}
        @click=${toggle}
      ></button>
      ${playing ? html`<peg-solitaire .puzzle=${formatCode(paper.challenges[index].start)} .theme=${this.theme} .messages=${this.messages} .hints=${paper.solutions ? 'ask' : 'off'} storage="none"></peg-solitaire>` : ''}
      ${button(playing ? { label: 'closeChallenge', act: toggle } : { label: 'saveSvg', act: () => saveSvg(paper, index, say) }, say)}`;
  }
}
