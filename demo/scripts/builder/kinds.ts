// The kinds of thing that can be built, by the value of their radio button.
import { dayAt } from '../rules.js';
import { TODAYS_PUZZLE, pick } from '../settings.js';

const CHALLENGE = ['board', 'start-size', 'difficulty', 'shape', 'goal'];
const SERIES = ['board', 'seed', 'time-zone'];
const RANDOM_SHEET = [...CHALLENGE, 'count', 'seed'];

/** Semicolons survive an editor that rewraps a snippet or a shortcode, and line ends do not. */
const onOneLine = (list = '') =>
  list
    .split(/[;\n]/)
    .map((entry) => entry.trim())
    .filter(Boolean)
    .join(';');

/** The settings that choose a sheet's challenges. */
const sheetOrder = (values) => ({
  element: 'sheet',
  ...pick(values, RANDOM_SHEET),
  puzzles: onOneLine(values.puzzles),
  code: values.code.trim(),
});

/**
 * `settings` makes a kind's own settings from the values of the form. `puzzle` gives those of the
 * puzzle to judge, where they differ.
 */
export const KINDS = {
  challenge: { settings: (values) => pick(values, [...CHALLENGE, 'seed']) },
  series: {
    settings: (values) => ({ element: 'daily', ...pick(values, ['heading', 'since', ...SERIES]) }),
    puzzle: (values) => ({
      ...TODAYS_PUZZLE,
      ...pick(values, SERIES),
      ...(values.since > dayAt(new Date()) && { daily: values.since }),
    }),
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
  sheet: {
    settings: (values) => ({
      ...pick(values, ['heading']),
      ...sheetOrder(values),
      ...pick(values, ['per-page', 'solutions']),
    }),
    puzzle: sheetOrder,
  },
};

/** Shows the parts of the page whose `data-for` lists this kind. */
export function showFieldsFor(kind, form) {
  for (const part of document.querySelectorAll('[data-for]')) {
    part.hidden = !part.dataset.for.split(' ').includes(kind);
    // Safari lists a hidden option all the same.
    if (part.localName === 'option') part.disabled = part.hidden;
  }
  for (const select of document.querySelectorAll('select')) {
    if (select.selectedOptions[0]?.disabled)
      select.querySelector('option:not([disabled])').selected = true;
  }
  const idle = overridden(kind, form.elements);
  // A disabled field is left out of the form's values.
  for (const field of form.elements) field.disabled = idle.includes(field.name || field.id);
}

/** The fields that another field leaves with nothing to choose. */
function overridden(kind, { code, puzzles, difficulty }) {
  if (kind === 'sheet' && code.value.trim()) return [...RANDOM_SHEET, 'shuffle', 'puzzles'];
  if (kind === 'sheet' && onOneLine(puzzles.value)) return [...RANDOM_SHEET, 'shuffle'];
  return difficulty.value === 'weekday' ? ['start-size'] : [];
}
