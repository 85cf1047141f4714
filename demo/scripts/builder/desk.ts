// The owner's work on each element. It is kept in the browser from one visit to the next.
import { COLOURS, TAGS } from 'virtual:element-facts';
import { DAILY, TEASER, type Tag } from '../../../src/hosts/embed/elements.js';
import { type Query, SERIES, omit, pick } from '../../../src/hosts/embed/query.js';
import { LOOKS, offerOf } from './elements.js';
import { CHOOSING, KINDS, kindOf } from './kinds.js';
import { type Work, edited } from './work.js';

const KEY = 'peg-solitaire-build';

interface Kept {
  version: 1;
  tag: Tag;
  works: Partial<Record<Tag, Work>>;
  /** Each kind of single puzzle as it was left, so that a look at another loses nothing. */
  kinds: Record<string, Query>;
  /** The attributes of the daily that was last pasted or copied, on which players have streaks. */
  published?: Query;
}

class Desk {
  /** Draws the page again. */
  changed = (): void => undefined;
  #kept: Kept = load() ?? { version: 1, tag: DAILY, works: { [DAILY]: newWork(DAILY) }, kinds: {} };
  /** What there was before the work was replaced whole, until the next edit. */
  #replaced: Kept | undefined;

  constructor() {
    // Each tab stays on its own element, but none may write back what another has changed.
    addEventListener('storage', ({ key }) => {
      const { tag, works } = this.#kept;
      const kept = key === KEY && load();
      if (!kept) return;
      this.#kept = { ...kept, tag, works: { ...works, ...kept.works } };
      this.#replaced = undefined;
      this.changed();
    });
  }

  get work(): Work {
    const work = this.#kept.works[this.#kept.tag]!;
    if (work.tag !== TEASER || work.origin) return work;
    // A teaser that was made here follows its daily.
    const series = pick(this.daily.attributes, SERIES);
    return { ...work, attributes: { ...omit(work.attributes, SERIES), ...series } };
  }

  get daily(): Work {
    return this.#kept.works[DAILY]!;
  }

  get published(): Query | undefined {
    return this.#kept.published;
  }

  /** The code of the owner's drawing, if there is one. */
  get drawing(): string | undefined {
    return this.#kept.kinds.draw?.puzzle;
  }

  get canUndo(): boolean {
    return !!this.#replaced;
  }

  /** An element that is new here takes on the look of the last. */
  show(tag: Tag): void {
    this.#put(this.#kept.works[tag] ?? newWork(tag, tag === TEASER ? this.daily : this.work));
  }

  edit(attributes: Query, style: Query = {}): void {
    const { work } = this;
    this.change({
      attributes: edited(work.attributes, attributes),
      style: edited(work.style, style),
    });
  }

  change(parts: Partial<Work>): void {
    this.#put({ ...this.work, ...parts });
  }

  chooseKind(kind: string, shown?: string): void {
    const { attributes } = this.work;
    const kinds = { ...this.#kept.kinds, [kindOf(attributes)]: pick(attributes, CHOOSING) };
    const choice = kinds[kind] ?? KINDS[kind].start(shown);
    this.#put(
      { ...this.work, attributes: { ...choice, ...omit(attributes, CHOOSING) } },
      { kinds },
    );
  }

  open(work: Work): void {
    this.#put(work, work.tag === DAILY ? { published: work.attributes } : {}, this.#kept);
  }

  startAfresh(): void {
    this.#put(newWork(this.work.tag), {}, this.#kept);
  }

  undo(): void {
    this.#keep(this.#replaced ?? this.#kept);
  }

  noteCopied(): void {
    const { tag, attributes } = this.work;
    this.#put(this.work, tag === DAILY ? { published: attributes } : {});
  }

  #put(work: Work, others: Partial<Kept> = {}, replaced?: Kept): void {
    const works = { ...this.#kept.works, [work.tag]: work };
    this.#keep({ ...this.#kept, ...others, tag: work.tag, works }, replaced);
  }

  #keep(kept: Kept, replaced?: Kept): void {
    this.#kept = kept;
    this.#replaced = replaced;
    try {
      localStorage.setItem(KEY, JSON.stringify(kept));
    } catch {
      // Where storage is blocked, the work lasts as long as the page.
    }
    this.changed();
  }
}

function newWork(tag: Tag, last?: Work): Work {
  const shared = [...LOOKS, 'lang', ...(tag === TEASER ? ['heading'] : [])];
  return {
    tag,
    attributes: { ...offerOf(tag).start?.(), ...pick(last?.attributes ?? {}, shared) },
    style: { width: '100%', ...pick(last?.style ?? {}, COLOURS) },
    form: last?.form === 'shortcode' ? 'shortcode' : 'tag',
  };
}

function load(): Kept | undefined {
  try {
    const kept: Kept = JSON.parse(localStorage.getItem(KEY) ?? '');
    const isWhole = [DAILY, kept.tag].every((tag) => kept.works[tag as Tag]!.attributes);
    return kept.version === 1 && isWhole && TAGS.includes(kept.tag) ? kept : undefined;
  } catch {
    return undefined;
  }
}

export const desk = new Desk();
