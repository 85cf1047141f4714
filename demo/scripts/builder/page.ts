import { dayAt } from '../../../src/core/dates.js';
import { type Query, pick } from '../../../src/hosts/embed/query.js';
import { snippetsFor } from '../../../src/hosts/embed/snippets.js';
import { enableCopyButtons } from '../copy.js';
import {
  type Field,
  announce,
  choose,
  fieldOf,
  find,
  findAll,
  isField,
  onField,
  showFault,
} from '../dom.js';
import { isOnThisComputer } from '../this-computer.js';
import { DrawingForm } from './draw/drawing-form.js';
import { Edition } from './edition/edition.js';
import { enableReopening } from './edition/reopen.js';
import { handOverWork, keepWork, keepWorkNow, keptWork, restoreFields } from './kept-work.js';
import { KINDS, chosenValue, showFieldsFor } from './kinds.js';
import { Look } from './look/look.js';
import { Preview } from './preview.js';
import { offerScreens } from './screens.js';
import { showTeaser } from './teaser.js';
import { listedZone, offerTimeZones } from './time-zones.js';
import { warningFor } from './verdict/answer.js';
import { Verdict } from './verdict/verdict.js';
import { Wants } from './wants.js';
import { checkAddress, isWholeAddress } from './whole-address.js';

const source = find<HTMLFormElement>('#source');
const options = find<HTMLFormElement>('#options');
const seed = fieldOf<HTMLInputElement>(source, 'seed');
const drawingForm = new DrawingForm(find('#editor'), update);
const look = new Look(find('#look'), update);
const preview = new Preview(find('.preview'));
const specials = fieldOf(find('#days'), 'specials');
const teaserAddress = find<Field>('#teaser-href');
const edition = new Edition(specials, update);
const verdict = new Verdict(findAll('.verdict'), (answer) => {
  find('#snippets').hidden = answer.verdict === 'invalid';
  find('#nothing-to-copy').hidden = answer.verdict !== 'invalid';
  announce(find('#copy-warning'), warningFor(answer));
  for (const card of findAll('#days, #teaser'))
    card.classList.toggle('withheld', answer.verdict === 'invalid');
  showFault(specials, wants.kind === 'series' && answer.verdict === 'lost' ? answer.detail : '');
});

const fieldsOf = (form: HTMLFormElement): Field[] => [...form.elements].filter(isField);

const wants = new Wants(source, fieldsOf(source));
const valuesOf = (form: HTMLFormElement): Query =>
  Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, `${value}`]));

const withoutDefaults = (settings: Query): Query =>
  Object.fromEntries(Object.entries(settings).filter(([, value]) => value));

/** All that was entered, also in a field that is disabled for now. */
const enteredIn = (form: HTMLFormElement): Query =>
  Object.fromEntries(
    fieldsOf(form)
      .filter(
        (field) =>
          field.name && chosenValue(field) && !field.matches('[type="radio"]:not(:checked)'),
      )
      .map((field) => [field.name, chosenValue(field)]),
  );

/** Without a seed, every visitor would get another puzzle than the one on show. */
function seedInUse(): string {
  return seed.value.trim() || seed.placeholder;
}

function sourceValues(): Query {
  const values = valuesOf(source);
  return 'seed' in values ? { ...values, seed: seedInUse() } : values;
}

/** Only the options on show, since the others are not for this kind's element. */
function optionValues(): Query {
  const values = valuesOf(options);
  const checked = {
    ...values,
    'share-url': usableAddress(values['share-url'], find('#share-warning')),
    'pupils-url': usableAddress(values['pupils-url'], find('#pupils-warning')),
    'course-url': usableAddress(values['course-url'], find('#course-url-warning')),
    'practice-url': usableAddress(values['practice-url'], find('#practice-url-warning')),
  };
  const shown = Object.keys(values).filter((name) => !fieldOf(options, name).closest('[hidden]'));
  const { 'pupils-url': pupilsPage, ...settings } = pick(checked, shown);
  // A sheet's `share-url` leads to another kind of page than a game's, so it has a field of its own.
  return pupilsPage ? { ...settings, 'share-url': pupilsPage } : settings;
}

function usableAddress(typed: string, warningBox: HTMLElement): string {
  const { address, warning } = checkAddress(typed);
  announce(warningBox, warning);
  return address;
}

/** The teaser may stand on any page of the site, so a path from its root will do. */
function checkedTeaserAddress(): string {
  const typed = teaserAddress.value.trim();
  const isUsable = typed.startsWith('/') || isWholeAddress(typed);
  showFault(teaserAddress, typed && !isUsable ? 'Start it with / or https://.' : '');
  return isUsable ? typed : '';
}

function update(): void {
  const { kind } = wants;
  showFieldsFor(kind, source);
  const values = { ...sourceValues(), drawing: drawingForm.code, specials: specials.value };
  const { settings: chosen, puzzle = chosen } = KINDS[kind];
  const settings = withoutDefaults({
    ...chosen(values),
    ...optionValues(),
    look: look.name,
    theme: look.theme,
  });
  const date = kind === 'series' && edition.show(settings);
  preview.show({ ...settings, ...look.colours, ...(date && { date }) });
  if (kind === 'series') showTeaser(settings, look.colours, checkedTeaserAddress());
  find('#iframe-theme').hidden = !!look.theme;
  for (const [id, text] of Object.entries(snippetsFor(settings, look.colours, location.href))) {
    find<Field>(`#${id}`).value = text;
  }
  verdict.judge(withoutDefaults(puzzle(values)));
  keepWork([
    ...Object.entries({ ...enteredIn(source), seed: seedInUse(), ...enteredIn(options) }),
    ...[specials, teaserAddress]
      .filter(({ value }) => value)
      .map(({ name, value }) => [name, value]),
    ...wants.work,
    ...look.work,
    ...(kind === 'draw' || drawingForm.hasWork ? drawingForm.work : []),
  ]);
}

function drawSeed(): void {
  const [random] = crypto.getRandomValues(new Uint32Array(1));
  seed.value = random.toString(36);
  seed.placeholder = seed.value;
}

function restore(work: URLSearchParams): void {
  if (work.has('time-zone')) work.set('time-zone', listedZone(work.get('time-zone')!));
  restoreFields([...fieldsOf(source), ...fieldsOf(options), specials, teaserAddress], work);
  wants.restore(work);
  look.restore(work);
  drawingForm.restore(work);
}

onField(source, 'input', ({ name, value }) => {
  const { puzzle } = preview;
  if (name === 'want') wants.follow();
  if (name === 'kind' && value === 'draw' && puzzle) drawingForm.suggest(puzzle);
  update();
});
// Pupils would lose their work with a reload.
fieldOf(options, 'controls').addEventListener('input', ({ target }) => {
  if (wants.kind !== 'sheet' || (target as Field).value !== 'play') return;
  fieldOf(options, 'storage').value = 'game';
});
for (const part of [options, specials, teaserAddress]) part.addEventListener('input', update);
find('#shuffle').addEventListener('click', () => {
  drawSeed();
  update();
});
find('#keep-sheet').addEventListener('click', () => {
  const code = fieldOf(source, 'code');
  code.value = preview.sheetCode;
  update();
  // The button has gone, and this is where its effect shows.
  code.focus();
});
for (const link of document.links) link.addEventListener('click', keepWorkNow);
document.addEventListener('submit', (event) => event.preventDefault());
find('#local-warning').hidden = !isOnThisComputer();
if (location.hash === '#draw') {
  choose(source, 'want', 'puzzle');
  choose(source, 'kind', 'draw');
}
enableReopening();
offerScreens(find('#screens'), find('#screen-holder'));
enableCopyButtons();
drawSeed();
fieldOf(source, 'since').value = dayAt(new Date());
offerTimeZones(fieldOf(source, 'time-zone'));
addEventListener('pagehide', handOverWork);
restore(keptWork());
update();
