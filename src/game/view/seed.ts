import { html, nothing } from 'lit';
import { seedOf } from '../../engine/recipe.js';
import type { Say } from '../../platform/language/translator.js';
import { changingText } from '../../platform/ui/text.js';
import { recordKey } from '../progress/records.js';
import type { GameScreen } from './game-screen.js';
import { puzzleName } from '../result/names.js';

const DAILY_SEED = /^daily (\d{4}-\d\d-\d\d)$/;

/** A daily puzzle's seed has an English word in it, so its date is shown instead. */
export function seedText(seed: string, say: Say): string {
  const date = new Date(DAILY_SEED.exec(seed)?.[1] ?? NaN);
  return Number.isNaN(date.getTime()) ? say('seedIs', { seed }) : say('dailyOf', { date });
}

/** All that is needed to make a random challenge again. */
export function challengeText({ active, game, say }: GameScreen): string | undefined {
  const seed = seedOf(active.recipe);
  if (seed === null) return undefined;
  return `${seedText(seed, say)} · ${puzzleName(recordKey(active.recipe, game.state.run.start), say)}`;
}

export function seedView(screen: GameScreen): unknown {
  const text = screen.controls.mode || screen.host ? undefined : challengeText(screen);
  return text ? html`<p class="seed" part="seed">${changingText(text)}</p>` : nothing;
}
