// Names the features that one node of a CSS tree uses, as MDN's data names them.
import { supportOf } from './floor.js';

const FUNCTION_GROUPS = [
  'css.types',
  'css.types.color',
  'css.types.image',
  'css.types.gradient',
  'css.types.basic-shape',
  'css.types.easing-function',
  'css.types.filter-function',
  'css.types.transform-function',
];

/** The data lists these units by family. */
const UNIT_FAMILIES = {
  viewport_percentage_units_small: /^sv/,
  viewport_percentage_units_large: /^lv/,
  viewport_percentage_units_dynamic: /^dv/,
  container_query_length_units: /^cq/,
};

function unitFeature(unit) {
  const family = Object.keys(UNIT_FAMILIES).find((name) => UNIT_FAMILIES[name].test(unit));
  return `css.types.length.${family ?? unit}`;
}

function functionFeatures({ name, children }) {
  const features = FUNCTION_GROUPS.map((group) => `${group}.${name}`);
  if (children.first?.name === 'from') features.push(`css.types.color.${name}.relative_syntax`);
  return features;
}

function candidates(node, { declaration, rule, atrule }) {
  switch (node.type) {
    case 'Atrule':
      return [`css.at-rules.${node.name}`];
    case 'Feature':
      return [`css.at-rules.${atrule.name}.${node.name}`];
    case 'FeatureRange':
      return ['css.at-rules.media.range_syntax'];
    case 'Rule':
      return rule ? ['css.selectors.nesting'] : [];
    case 'PseudoClassSelector':
    case 'PseudoElementSelector':
      return [`css.selectors.${node.name}`];
    case 'Nth':
      return node.selector ? ['css.selectors.nth-child.of_syntax'] : [];
    case 'Declaration':
      return [`css.properties.${node.property}`];
    case 'Identifier':
      return declaration ? [`css.properties.${declaration.property}.${node.name}`] : [];
    case 'Function':
      return functionFeatures(node);
    case 'Dimension':
      return [unitFeature(node.unit)];
    default:
      return [];
  }
}

/** `around` holds the declaration, rule and at-rule that the node is in. */
export function featuresOf(node, around) {
  const isNestedAtRule = node.type === 'Atrule' && around.rule;
  const nesting = isNestedAtRule ? ['css.selectors.nesting'] : [];
  return [...candidates(node, around), ...nesting].filter(supportOf);
}
