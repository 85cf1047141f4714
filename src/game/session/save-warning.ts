/** That nothing can be saved is said once, and stays until the next change on the board. */
export class SaveWarning {
  #stage: 'unneeded' | 'due' | 'showing' | 'given' = 'unneeded';

  get isShowing(): boolean {
    return this.#stage === 'showing';
  }

  noteFailedSave(): void {
    if (this.#stage === 'unneeded') this.#stage = 'due';
  }

  /** The change that could not be saved brings the warning, so only a later one takes it away. */
  beforeRedraw(hasBoardChanged: boolean): void {
    if (this.#stage === 'due') this.#stage = 'showing';
    else if (this.#stage === 'showing' && hasBoardChanged) this.#stage = 'given';
  }
}
