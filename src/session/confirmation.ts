/** A question to the player, before something is lost. */
export interface Confirmation {
  readonly about: 'clearRun' | 'clearRecords' | 'resumeSave';
  proceed(): void;
  /** Also what happens if the player does anything other than answer. */
  decline?(): void;
}
