/** The whole of a course's surface: the lesson above its game, or the map. */
import { type TemplateResult, html, nothing } from 'lit';
import { type Action, buttons } from '../../../platform/ui/buttons.js';
import { changingText, unbroken } from '../../../platform/ui/text.js';
import { mapView } from './map.js';
import type { CourseScreen } from './screen.js';
import { confetti } from './summit.js';
import { trickView } from './trick.js';
import { inWords, numberOf, titleOf } from './wording.js';

/** The game stays on the page under the map, so that nothing of it is lost. */
export function courseView(screen: CourseScreen): TemplateResult {
  const { showsMap, player, trick, say } = screen;
  return html`${showsMap ? mapView(screen) : lessonView(screen)}
    ${trick ? trickView(trick, say) : nothing}
    <div ?hidden=${showsMap}>${player}</div>
    ${screen.isCelebrating ? confetti() : nothing}`;
}

function lessonView(screen: CourseScreen): TemplateResult {
  const { session, heading, trick, say } = screen;
  const { level, lesson } = session.opened;
  const place = say('levelOf', { number: numberOf(level, session), count: session.levels.length });
  const hasTrick = !level.isSummit && lesson?.stages.some(({ block }) => block.length);
  const map: Action = { label: 'map', act: () => screen.showMap(true) };
  const showTrick: Action = {
    label: trick ? 'hideTrick' : 'showTrick',
    name: 'showTrick',
    expanded: !!trick,
    act: () => screen.toggleTrick(),
  };
  return html`<header
    part="heading"
    role="group"
    tabindex="-1"
    aria-labelledby="title"
    aria-describedby="why"
  >
    <div class="names">
      <h2>${changingText(`${heading} · ${unbroken(place)}`)}</h2>
      <h3 id="title">${changingText(titleOf(level, session, say))}</h3>
    </div>
    ${buttons([map], say)}
    <p id="why">${changingText(level.text ? inWords(level.text, say) : '')}</p>
    ${buttons([hasTrick && showTrick], say)}
  </header>`;
}
