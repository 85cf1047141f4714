/** A question to the player, before something is lost. */
export interface Confirmation {
  readonly about: 'clearRun' | 'clearWin' | 'clearRecords' | 'resumeSave';
  proceed(): void;
  decline?(): void;
}
