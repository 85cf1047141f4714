import { enableCopyButtons } from '../copy.js';
import { dayAt } from '../rules.js';
import { omit } from '../settings.js';
import { Editor } from './editor.js';
import { handOverWork, keepWork, keepWorkNow, keptWork, restoreFields } from './kept-work.js';
import { KINDS, showFieldsFor } from './kinds.js';
import { Look } from './look.js';
import { Preview } from './preview.js';
import { snippetsFor } from './snippets.js';
import { offerTimeZones } from './time-zones.js';
import { Verdict } from './verdict.js';
import { checkAddress } from './whole-address.js';

const find = (selector) => document.querySelector(selector);
const source = find('#source');
const options = find('#options');
const editor = new Editor(find('#editor'), update);
const look = new Look(find('#look'), update);
const preview = new Preview(find('.preview'));
const verdict = new Verdict(document.querySelectorAll('.verdict'), ({ verdict }) => {
  find('#snippets').hidden = verdict === 'invalid';
  find('#nothing-to-copy').hidden = verdict !== 'invalid';
});

const valuesOf = (form) => Object.fromEntries(new FormData(form));
const withoutDefaults = (settings) =>
  Object.fromEntries(Object.entries(settings).filter(([, value]) => value));

function sourceValues() {
  const { value, placeholder } = source.elements.seed;
  // Without a seed, every visitor would get another puzzle than the one on show.
  return { ...valuesOf(source), seed: value.trim() || placeholder };
}

function optionValues() {
  const values = valuesOf(options);
  return {
    ...values,
    'share-url': checkAddress(values['share-url'], find('#share-warning')),
    'course-url': checkAddress(values['course-url'], find('#course-url-warning')),
  };
}

function update() {
  const kind = source.elements.kind.value;
  showFieldsFor(kind, source);
  const values = { ...sourceValues(), drawing: editor.code };
  const { settings: chosen, puzzle = chosen, leavesOut = [] } = KINDS[kind];
  const settings = withoutDefaults({
    ...chosen(values),
    ...omit(optionValues(), leavesOut),
    look: look.name,
    theme: look.theme,
  });
  preview.show({ ...settings, ...look.colours });
  for (const [id, text] of Object.entries(snippetsFor(settings, look.colours))) {
    document.getElementById(id).value = text;
  }
  verdict.judge(withoutDefaults(puzzle(values)));
  keepWork([
    ...Object.entries(withoutDefaults({ ...sourceValues(), ...valuesOf(options) })),
    ...look.work,
    ...(kind === 'draw' || editor.hasWork ? editor.work : []),
  ]);
}

function drawSeed() {
  const { seed } = source.elements;
  const [random] = crypto.getRandomValues(new Uint32Array(1));
  seed.value = random.toString(36);
  seed.placeholder = seed.value;
}

function restore(work) {
  restoreFields([...source.elements, ...options.elements], work);
  look.restore(work);
  editor.restore(work);
}

source.addEventListener('input', ({ target }) => {
  const { puzzle } = preview;
  if (target.name === 'kind' && target.value === 'draw' && puzzle) editor.suggest(puzzle);
  update();
});
options.addEventListener('input', update);
find('#shuffle').addEventListener('click', () => {
  drawSeed();
  update();
});
for (const link of document.links) link.addEventListener('click', keepWorkNow);
document.addEventListener('submit', (event) => event.preventDefault());
find('#local-warning').hidden = !['localhost', '127.0.0.1', '[::1]'].includes(location.hostname);
if (location.hash === '#draw') source.elements.kind.value = 'draw';
enableCopyButtons();
drawSeed();
source.elements.since.value = dayAt(new Date());
offerTimeZones(source.elements['time-zone']);
addEventListener('pagehide', handOverWork);
restore(keptWork());
update();
