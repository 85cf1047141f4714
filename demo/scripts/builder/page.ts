import { enableCopyButtons } from '../copy.js';
import { dayAt } from '../rules.js';
import { pick } from '../settings.js';
import { Editor } from './draw/drawing-form.js';
import { handOverWork, keepWork, keepWorkNow, keptWork, restoreFields } from './kept-work.js';
import { KINDS, showFieldsFor } from './kinds.js';
import { Look } from './look/look.js';
import { Preview } from './preview.js';
import { snippetsFor } from '../../../src/hosts/embed/snippets.js';
import { offerTimeZones } from './time-zones.js';
import { Verdict } from './verdict/verdict.js';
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

/** All that was entered, also in a field that is disabled for now. */
const enteredIn = (form) =>
  Object.fromEntries(
    [...form.elements]
      .filter(({ name, value, type, checked }) => name && value && (type !== 'radio' || checked))
      .map(({ name, value }) => [name, value]),
  );

/** Without a seed, every visitor would get another puzzle than the one on show. */
function seedInUse() {
  const { value, placeholder } = source.elements.seed;
  return value.trim() || placeholder;
}

function sourceValues() {
  const values = valuesOf(source);
  return 'seed' in values ? { ...values, seed: seedInUse() } : values;
}

/** Only the options on show, since the others are not for this kind's element. */
function optionValues() {
  const values = valuesOf(options);
  const checked = {
    ...values,
    'share-url': checkAddress(values['share-url'], find('#share-warning')),
    'course-url': checkAddress(values['course-url'], find('#course-url-warning')),
  };
  const shown = Object.keys(values).filter((name) => !options.elements[name].closest('[hidden]'));
  return pick(checked, shown);
}

function update() {
  const kind = source.elements.kind.value;
  showFieldsFor(kind, source);
  const values = { ...sourceValues(), drawing: editor.code };
  const { settings: chosen, puzzle = chosen } = KINDS[kind];
  const settings = withoutDefaults({
    ...chosen(values),
    ...optionValues(),
    look: look.name,
    theme: look.theme,
  });
  preview.show({ ...settings, ...look.colours });
  for (const [id, text] of Object.entries(snippetsFor(settings, look.colours))) {
    document.getElementById(id).value = text;
  }
  verdict.judge(withoutDefaults(puzzle(values)));
  keepWork([
    ...Object.entries({ ...enteredIn(source), seed: seedInUse(), ...enteredIn(options) }),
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
find('#keep-sheet').addEventListener('click', () => {
  const { code } = source.elements;
  code.value = preview.sheetCode;
  update();
  // The button has gone, and this is where its effect shows.
  code.focus();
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
