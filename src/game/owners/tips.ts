/**
 * What a newcomer is told, once, when it first matters. It stays on its device.
 *
 *     key    peg-solitaire:told:TIP
 *     value  { version: 1 }
 */
import type { Format } from '../../platform/storage/format.js';
import type { Store } from '../../platform/storage/store.js';
import { VersionedStore } from '../../platform/storage/versioned-store.js';
import type { Game } from '../player/game.js';

const TIPS = {
  tipChain: ({ run }: Game): boolean => run.chain.length > 1,
  tipPar: ({ par }: Game): boolean => !!par,
};
type Tip = keyof typeof TIPS;

export const TIP_FORMAT: Format<true> = {
  sort: 'told',
  version: 1,
  read: () => true,
  write: () => ({}),
  merge: () => true,
};

export function isNewcomer(store: Store): boolean {
  return !new VersionedStore(store, TIP_FORMAT).get('tipPar');
}

/** The tip for the jump that has just been made, which then counts as told. */
export function takeTip(game: Game, store: Store): Tip | undefined {
  const told = new VersionedStore(store, TIP_FORMAT);
  const tip = (Object.keys(TIPS) as Tip[]).find((one) => TIPS[one](game) && !told.get(one));
  if (tip) told.merge(tip, true);
  return tip;
}
