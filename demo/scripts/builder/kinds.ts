// The kinds of thing that can be built, by the value of their radio button.
import { type Query, pick } from '../../../src/hosts/embed/query.js';
import { type Field, fieldOf, findAll } from '../dom.js';

const CHALLENGE = ['board', 'start-size', 'difficulty', 'shape', 'goal'];
const SERIES = ['board', 'seed', 'time-zone', 'since'];
const RANDOM_SHEET = [...CHALLENGE, 'count', 'seed'];

/** Semicolons survive an editor that rewraps a snippet or a shortcode, and line ends do not. */
const onOneLine = (list = ''): string =>
  list
    .split(/[;\n]/)
    .map((entry) => entry.trim())
    .filter(Boolean)
    .join(';');

/** The settings that choose a sheet's challenges. */
const sheetChoice = (values: Query): Query => ({
  element: 'sheet',
  ...pick(values, RANDOM_SHEET),
  puzzles: onOneLine(values.puzzles),
  code: values.code.trim(),
});

const seriesChoice = (values: Query): Query => ({
  element: 'daily',
  ...pick(values, SERIES),
  specials: onOneLine(values.specials),
});

interface Kind {
  /** The kind's own settings, from the values of the form. */
  settings: (values: Query) => Query;
  /** Those of the puzzle to judge, where they differ. */
  puzzle?: (values: Query) => Query;
}

export const KINDS: Record<string, Kind> = {
  challenge: { settings: (values) => pick(values, [...CHALLENGE, 'seed']) },
  series: {
    settings: (values) => ({ element: 'daily', heading: values.heading, ...seriesChoice(values) }),
    puzzle: seriesChoice,
  },
  daily: { settings: (values) => ({ daily: 'today', ...pick(values, CHALLENGE) }) },
  full: { settings: (values) => pick(values, ['board', 'goal']) },
  classic: { settings: ({ puzzle }) => ({ puzzle }) },
  draw: { settings: ({ drawing }) => ({ puzzle: drawing }) },
  course: {
    settings: ({ heading, puzzles }) => ({
      element: 'course',
      heading,
      puzzles: onOneLine(puzzles),
    }),
    puzzle: ({ puzzles }) => ({ element: 'course', puzzles }),
  },
  practice: { settings: ({ heading }) => ({ element: 'practice', heading }) },
  sheet: {
    settings: (values) => ({
      ...pick(values, ['heading']),
      ...sheetChoice(values),
      ...pick(values, ['per-page', 'solutions']),
    }),
    puzzle: sheetChoice,
  },
};

/** What was chosen in each list, and the option that stands in while this kind does not offer it. */
const choices = new WeakMap<Field, { value: string; standIn: HTMLOptionElement }>();

/** What was entered in a field, even if this kind does not offer it. */
export function chosenValue(field: Field): string {
  const choice = choices.get(field);
  return choice?.standIn.selected ? choice.value : field.value;
}

function followChoice(select: HTMLSelectElement): void {
  const value = chosenValue(select);
  const offered = [...select.options].filter(({ disabled }) => !disabled);
  const standIn = offered.find((option) => option.value === value) ?? offered[0];
  standIn.selected = true;
  choices.set(select, { value, standIn });
}

/** Shows the parts of the page whose `data-for` lists this kind. */
export function showFieldsFor(kind: string, form: HTMLElement): void {
  for (const part of findAll('[data-for]')) {
    part.hidden = !part.dataset.for?.split(' ').includes(kind);
    // Safari lists a hidden option all the same.
    if (part instanceof HTMLOptionElement) part.disabled = !!part.hidden;
  }
  document.querySelectorAll('select').forEach(followChoice);
  const idle = overridden(kind, form);
  // A disabled field is left out of the form's values.
  for (const field of findAll<Field | HTMLButtonElement>('input, select, textarea, button', form)) {
    field.disabled = idle.includes(field.name || field.id);
  }
}

/** The fields that another field leaves with nothing to choose. */
function overridden(kind: string, form: HTMLElement): string[] {
  const [code, puzzles, difficulty] = ['code', 'puzzles', 'difficulty'].map((name) =>
    fieldOf(form, name),
  );
  if (kind === 'sheet' && code.value.trim()) return [...RANDOM_SHEET, 'shuffle', 'puzzles'];
  if (kind === 'sheet' && onOneLine(puzzles.value)) return [...RANDOM_SHEET, 'shuffle'];
  return difficulty.value === 'weekday' ? ['start-size'] : [];
}
