/** A question to the player, before something is lost. */
export interface Confirmation {
  readonly about: 'clearRun' | 'clearWin' | 'clearRecords' | 'dropDraft' | 'resumeSave';
  proceed(): void;
  decline?(): void;
}
