/** The whole of a course's surface: a heading and the lesson around its game, or the map. */
import { type TemplateResult, html, nothing } from 'lit';
import type { OwnerView } from '../../../game/owners/owner-controller.js';
import { type Action, buttons } from '../../../platform/ui/buttons.js';
import { changingText, unbroken } from '../../../platform/ui/text.js';
import { mapView } from './map.js';
import { type CourseScreen, inWords, numberOf, titleOf } from './screen.js';
import { confetti } from './summit.js';
import { trickView } from './trick.js';

const MAP = 'M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14';

export function courseView(screen: CourseScreen): OwnerView {
  if (screen.showsMap) return { cover: mapView(screen) };
  return { slotted: html`${lessonView(screen)} ${screen.isCelebrating ? confetti() : nothing}` };
}

function lessonView(screen: CourseScreen): TemplateResult {
  const { session, heading, trick, say } = screen;
  const { level, lesson } = session.opened;
  const place = say('levelOf', { number: numberOf(level, session), count: session.levels.length });
  const hasTrick = !!lesson?.plans[0].blocks.length;
  const map: Action = { label: 'map', look: 'icon', icon: MAP, act: () => screen.showMap(true) };
  const showTrick: Action = {
    label: trick ? 'hideTrick' : 'showTrick',
    name: 'showTrick',
    expanded: !!trick,
    off: screen.isWon,
    act: () => screen.toggleTrick(),
  };
  const words = level.text && inWords(level.text, say);
  return html`<header
      slot="above"
      part="heading"
      role="group"
      tabindex="-1"
      aria-labelledby="title"
      aria-describedby="why"
    >
      <h2 id="title">${changingText(titleOf(level, session, say))}</h2>
      <p class="place">${changingText(`${heading} · ${unbroken(place)}`)}</p>
    </header>
    <span slot="corner">${buttons([map], say)}</span>
    <div class="lesson" slot="lede">
      <p id="why" ?hidden=${!!trick}>${changingText(words ?? '')}</p>
      ${trick ? trickView(trick, say) : nothing}${buttons([hasTrick && showTrick], say)}
    </div>`;
}
