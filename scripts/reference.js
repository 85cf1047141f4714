// Writes the tables of docs/reference.md from the manifest, each between its two markers.
import { readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';

const PAGE = 'docs/reference.md';
const MARKED = /(<!--(peg-solitaire[\w-]*|css)-->\n).*?(<!--end-->)/gs;

const [{ declarations }] = JSON.parse(readFileSync('custom-elements.json', 'utf8')).modules;

function table(heading, items, nameOf = ({ name }) => name) {
  const rows = items.map((item) => `| \`${nameOf(item)}\` | ${item.description} |`);
  return [`| ${heading} | Meaning |`, '| - | - |', ...rows].join('\n');
}

function callOf({ kind, name, parameters = [] }) {
  const given = parameters.map((one) => one.name + (one.optional ? '?' : ''));
  return kind === 'method' ? `${name}(${given.join(', ')})` : name;
}

function tablesOf({ description, attributes, members, events, cssParts, cssProperties }) {
  const fields = attributes.map(({ fieldName }) => fieldName);
  const others = members.filter(({ name }) => !fields.includes(name));
  const properties = cssProperties.map(({ name }) => `\`${name}\``);
  return [
    description,
    table('Attribute', attributes),
    table('Member', others, callOf),
    table('Event', events),
    table('Part', cssParts),
    `[CSS properties](#styling): ${properties.join(', ')}.`,
  ].join('\n\n');
}

function contentOf(marker) {
  const elementOf = (tag) => declarations.find(({ tagName }) => tagName === tag);
  if (marker !== 'css') return tablesOf(elementOf(marker));
  return table('CSS property', elementOf('peg-solitaire').cssProperties);
}

const page = readFileSync(PAGE, 'utf8').replace(
  MARKED,
  (_, start, marker, end) => `${start}\n${contentOf(marker)}\n\n${end}`,
);
const options = { ...(await resolveConfig(PAGE)), filepath: PAGE };
writeFileSync(PAGE, await format(page, options));
