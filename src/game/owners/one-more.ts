import type { Action } from '../../platform/ui/buttons.js';

/** The way to the owner's page with practice, if there is one. It leaves a frame. */
export function oneMoreAt(practiceUrl: string): Action | false {
  return !!practiceUrl && { label: 'oneMore', act: () => window.open(practiceUrl, '_top') };
}
