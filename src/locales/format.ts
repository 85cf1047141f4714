/** A text with `{name}` placeholders, or one for each plural form of its `{count}`. */
export type Message = string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule, string>>);

/** A `Date` stands for its day in UTC. */
export type Values = Record<string, string | number | Date>;

const pluralRules: Record<string, Intl.PluralRules> = {};
const pluralForms: Record<string, Intl.LDMLPluralRule> = {};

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
  // Asking the platform is slow, and the same few counts come up at every redraw.
  pluralForms[`${language} ${count}`] ??= rulesOf(language).select(count);
  return message[pluralForms[`${language} ${count}`]] ?? message.other;
}

function rulesOf(language: string): Intl.PluralRules {
  pluralRules[language] ??= new Intl.PluralRules(language);
  return pluralRules[language];
}
