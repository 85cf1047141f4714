import { noChange } from 'lit';
import { Directive, directive } from 'lit/directive.js';

class ChangedItems extends Directive {
  #basis: readonly unknown[] = [];
  #looks: readonly string[] = [];

  render(
    basis: readonly unknown[],
    looks: readonly string[],
    draw: (index: number) => unknown,
  ): unknown {
    const hasSameBasis = basis.every((value, i) => value === this.#basis[i]);
    const drawn = hasSameBasis ? this.#looks : [];
    this.#basis = basis;
    this.#looks = looks;
    return looks.map((look, i) => (look === drawn[i] ? noChange : draw(i)));
  }
}

/**
 * A list with an item for each of `looks`. An item is drawn again when its look changes, and all of
 * them when a value in `basis` does. It costs a tap much less than a `guard` around each item.
 */
export const changedItems = directive(ChangedItems);
