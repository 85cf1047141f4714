import { COURSE } from '../../src/hosts/embed/elements.js';
import { APPEARANCE, addressOf, omit, pick, settingsIn } from '../../src/hosts/embed/query.js';
import { applyUrlSettings } from '../../src/hosts/embed/url-settings.js';
import { startApp } from './app/app.js';
import { find } from './dom.js';

const course = find<HTMLElementTagNameMap[typeof COURSE]>(COURSE);
const settings = settingsIn(location.search);

/** Once the player acts, the course knows where to go on. `level` would overrule it on a reload. */
function dropLevelFromAddress(): void {
  history.replaceState(null, '', addressOf(location.pathname, omit(settings, ['level'])));
}

const practicePage = addressOf('practice.html', pick(settings, APPEARANCE));
applyUrlSettings(course, { 'practice-url': practicePage, ...settings });
void startApp(() => course);
if ('level' in settings) {
  // A dragged peg makes no click.
  for (const type of ['click', 'peg-jump']) {
    course.addEventListener(type, dropLevelFromAddress, { once: true });
  }
}
