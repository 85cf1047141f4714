// Reads a start tag or a shortcode, also after an editor has curled its quotes or broken its lines.

/** Turns the entities in a value into characters. */
export type Decode = (text: string) => string;

const GAP = String.raw`(?:\s|&nbsp;|<br\s*/?>|</?p>)`;
const DOUBLE = '(?:["“”„«»″]|&(?:quot|[lrb]dquo|[lr]aquo|Prime|#822[012]|#8243|#171|#187);)';
const SINGLE = "(?:['‘’‚′]|&(?:#0?39|[lr]squo|#821[678]|#8242);)";
/** As in the plugin, a quote closes a value by preference where only attributes follow it. */
const LAST = String.raw`(?=(?:${GAP}+[\w-]+)*${GAP}*(?:=|/?[\]>]))`;
const VALUES = [
  `"((?:(?!=").)*?)"${LAST}`,
  '"((?:(?!=")[^"])*=?)"(?![\\w#])',
  "'([^']*)'",
  `${DOUBLE}${GAP}*((?:(?!=${DOUBLE}).)*?)${GAP}*${DOUBLE}${LAST}`,
  `${SINGLE}(.*?)${SINGLE}${LAST}`,
  String.raw`(?!${DOUBLE}|${SINGLE})([^\s>\]]+)`,
];
const ATTRIBUTE = new RegExp(
  String.raw`${GAP}*([\w:@.-]+)(?:\s*=\s*(?:${VALUES.join('|')}))?`,
  'gsy',
);
const END = new RegExp(String.raw`^${GAP}*/?[\]>]`);
const DECLARATION = /([\w-]+)\s*:((?:"[^"]*"|'[^']*'|\([^)]*\)|[^;])*)/g;

/** The attributes with which `text` begins, and what follows their closing bracket, if there is one. */
export function readAttributes(
  text: string,
  decode: Decode,
): { entries: string[][]; after: string } | undefined {
  const matches = [...text.matchAll(ATTRIBUTE)];
  const rest = text.slice(matches.reduce((length, [whole]) => length + whole.length, 0));
  if (!END.test(rest)) return undefined;
  const entries = matches.map(([, name, ...values]) => [name, decode(values.join(''))]);
  return { entries, after: rest.replace(END, '') };
}

export function readStyle(text = ''): Record<string, string> {
  return Object.fromEntries(
    [...text.matchAll(DECLARATION)].map(([, name, value]) => [
      name.startsWith('--') ? name : name.toLowerCase(),
      value.trim(),
    ]),
  );
}
