import { addressOf } from '../../src/hosts/embed/address.js';
import { COURSE } from '../../src/hosts/embed/elements.js';
import { omit, settingsIn } from '../../src/hosts/embed/query.js';
import { applyUrlSettings } from '../../src/hosts/embed/url-settings.js';
import { find } from './dom.js';

const course = find(COURSE);
const settings = settingsIn(location.search);

/** Once the player acts, the course knows where to go on. `level` would overrule it on a reload. */
function dropLevelFromAddress(): void {
  history.replaceState(null, '', addressOf(location.pathname, omit(settings, ['level'])));
}

applyUrlSettings(course, settings);
if ('level' in settings) {
  // A dragged peg makes no click.
  for (const type of ['click', 'peg-jump']) {
    course.addEventListener(type, dropLevelFromAddress, { once: true });
  }
}
