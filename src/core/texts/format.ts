/** A text with `{name}` placeholders, or one for each plural form of its `{count}`. */
export type Message = string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule, string>>);

/** A `Date` stands for its day in UTC. */
export type Values = Record<string, string | number | Date>;

interface Plurals {
  rules: Intl.PluralRules;
  formsOfSmallCounts: Intl.LDMLPluralRule[];
}

/** Enough for the pegs and moves of any named board. */
const SMALL_COUNTS = 50;
const plurals: Record<string, Plurals> = {};

export function format(message: Message, values: Values, language: string): string {
  const template = chooseForm(message, Number(values.count), language);
  if (!template.includes('{')) return template;
  return template.replace(/\{(\w+)\}/g, (placeholder, name: string) =>
    Object.hasOwn(values, name) ? formatValue(values[name], language) : placeholder,
  );
}

function formatValue(value: Values[string], language: string): string {
  if (typeof value === 'object') {
    return value.toLocaleDateString(language, { dateStyle: 'long', timeZone: 'UTC' });
  }
  // Only numbers with groups of digits are worth waking the platform's slow number formatting for.
  return typeof value === 'number' && value >= 1000 ? value.toLocaleString(language) : `${value}`;
}

function chooseForm(message: Message, count: number, language: string): string {
  if (typeof message === 'string') return message;
  const { rules, formsOfSmallCounts } = (plurals[language] ??= pluralsOf(language));
  return message[formsOfSmallCounts[count] ?? rules.select(count)] ?? message.other;
}

/** Every jump brings new counts, and asking the platform for them then would delay its paint. */
function pluralsOf(language: string): Plurals {
  const rules = new Intl.PluralRules(language);
  const formsOfSmallCounts = Array.from({ length: SMALL_COUNTS }, (_, count) =>
    rules.select(count),
  );
  return { rules, formsOfSmallCounts };
}
