/** A text with `{name}` placeholders, or one for each plural form of its `{count}`. */
export type Message = string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule, string>>);

export type Values = Record<string, string | number>;

const pluralRules: Record<string, Intl.PluralRules> = {};

export function format(message: Message, values: Values, language: string): string {
  const template = chooseForm(message, Number(values.count), language);
  return template.replace(/\{(\w+)\}/g, (placeholder, name: string) =>
    Object.hasOwn(values, name) ? formatValue(values[name], language) : placeholder,
  );
}

/** Only numbers with groups of digits are worth waking the platform's slow number formatting for. */
function formatValue(value: string | number, language: string): string {
  return typeof value === 'number' && value >= 1000 ? value.toLocaleString(language) : `${value}`;
}

function chooseForm(message: Message, count: number, language: string): string {
  if (typeof message === 'string') return message;
  pluralRules[language] ??= new Intl.PluralRules(language);
  return message[pluralRules[language].select(count)] ?? message.other;
}
