/** The whole of a course's surface: the lesson above its game, or the map. */
import { type TemplateResult, html, nothing } from 'lit';
import type { OwnerView } from '../../../game/owners/owner-controller.js';
import { type Action, buttons } from '../../../platform/ui/buttons.js';
import { changingText, unbroken } from '../../../platform/ui/text.js';
import { mapView } from './map.js';
import { type CourseScreen, inWords, numberOf, titleOf } from './screen.js';
import { confetti } from './summit.js';
import { trickView } from './trick.js';

export function courseView(screen: CourseScreen): OwnerView {
  const { showsMap } = screen;
  const slotted = html`${lessonView(screen)} ${screen.isCelebrating ? confetti() : nothing}`;
  return showsMap ? { cover: mapView(screen) } : { slotted };
}

function lessonView(screen: CourseScreen): TemplateResult {
  const { session, heading, trick, say } = screen;
  const { level, lesson } = session.opened;
  const place = say('levelOf', { number: numberOf(level, session), count: session.levels.length });
  const hasTrick = lesson?.stages.some(({ block }) => block.length);
  const map: Action = { label: 'map', act: () => screen.showMap(true) };
  const showTrick: Action = {
    label: trick ? 'hideTrick' : 'showTrick',
    name: 'showTrick',
    expanded: !!trick,
    act: () => screen.toggleTrick(),
  };
  return html`<header
    class="lesson"
    slot="above"
    part="heading"
    role="group"
    tabindex="-1"
    aria-labelledby="title"
    aria-describedby="why"
  >
    <h2>${changingText(`${heading} · ${unbroken(place)}`)}</h2>
    <h3 id="title">${changingText(titleOf(level, session, say))}</h3>
    <div class="ways">${buttons([hasTrick && showTrick, map], say)}</div>
    <p id="why" ?hidden=${!!trick}>${changingText(level.text ? inWords(level.text, say) : '')}</p>
    ${trick ? trickView(trick, say) : nothing}
  </header>`;
}
