import { tidyName, writeHandIn } from '../../../engine/sheets/hand-in.js';
import { writeLine } from '../../../game/progress/result.js';
import { copyText } from '../../../platform/browser/clipboard.js';
import type { ChallengeState } from './challenge-work.js';
import type { SheetWork } from './sheet-work.js';

/** What a page hears when a pupil hands in. */
export interface HandInDetail {
  name: string;
  /** The sheet's. */
  code: string;
  work: ChallengeState[];
  /** What the pupil sends to the teacher. */
  text: string;
}

/** What came of the last press on Hand in. */
export class HandInForm {
  #lacksName = false;
  #handedIn: { text: string; isCopied: boolean } | undefined;

  lacksName({ name }: SheetWork): boolean {
    return this.#lacksName && !tidyName(name);
  }

  /** The text that was handed in, for as long as it is true of the name and the work. */
  handedIn(code: string, work: SheetWork): { text: string; isCopied: boolean } | undefined {
    const handedIn = this.#handedIn;
    return handedIn && handedIn.text === this.#textOf(code, work) ? handedIn : undefined;
  }

  /** Copies the text. Gives `undefined` without a name. */
  async handIn(code: string, work: SheetWork): Promise<HandInDetail | undefined> {
    const name = tidyName(work.name);
    this.#lacksName = !name;
    if (!name) return undefined;
    const text = this.#textOf(code, work);
    const detail = { name, code, work: work.challenges.map(({ published }) => published), text };
    this.#handedIn = { text, isCopied: await copyText(text) };
    return detail;
  }

  #textOf(code: string, { name, challenges }: SheetWork): string {
    const attempts = challenges.map(({ shownRun: { jumps, aided } }) => ({
      line: writeLine(jumps),
      aided,
    }));
    return writeHandIn({ name: tidyName(name), code, attempts });
  }
}
