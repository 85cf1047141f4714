import type { Query } from '../../../src/hosts/embed/query.js';
import type { Embed, Form } from '../../../src/hosts/embed/snippets.js';
import { seriesOf } from '../jobs/jobs.js';

/** What is being built. The page's fields only edit entries of its attributes and its style. */
export interface Work extends Embed {
  form: Form;
  origin?: Origin;
}

/** What a pasted text held beside the element, which is handed back with it. */
export interface Origin {
  form: Form;
  before: string;
  after: string;
  /** Of an iframe or a link, without its query. */
  address?: string;
  /** An iframe's attributes as they were pasted, and as this page would have written them. */
  frame?: { pasted: Query; usual: Query };
}

export const isOnAnotherPage = ({ form }: Work): boolean => form === 'iframe' || form === 'link';

/** An empty value takes its entry out. */
export function edited(entries: Query, changes: Query): Query {
  const all = Object.entries({ ...entries, ...changes });
  return Object.fromEntries(all.filter(([name, value]) => value || !(name in changes)));
}

/** Whether players would keep their streaks. The daily's own reader knows each board's other names. */
export function isSameSeries(one: Query, other: Query): boolean {
  const nameOf = ({ board, seed }: Query): string => {
    try {
      return JSON.stringify(seriesOf({ board, seed }).recipe);
    } catch {
      return `${board} ${seed}`;
    }
  };
  return nameOf(one) === nameOf(other);
}

/** A bare number is in pixels. */
export const asLength = (text: string): string => (/^\d+$/.test(text) ? `${text}px` : text);
