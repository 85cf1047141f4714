/** A text with `{name}` placeholders, or one for each plural form of its `{count}`. */
export type Message = string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule, string>>);

/** A `Date` stands for its day in UTC. */
export type Values = Record<string, string | number | Date>;

const pluralRules: Record<string, Intl.PluralRules> = {};

export function format(message: Message, values: Values, language: string): string {
  const template = chooseForm(message, Number(values.count), language);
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
  pluralRules[language] ??= new Intl.PluralRules(language);
  return message[pluralRules[language].select(count)] ?? message.other;
}
