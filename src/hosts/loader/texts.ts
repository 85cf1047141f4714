/** What the loader says when no other text can be fetched: the trouble, and its button. */
export const NOT_LOADED: Record<string, [string, string]> = {
  en: ['The puzzle could not be loaded.', 'Try again'],
  de: ['Das Rätsel konnte nicht geladen werden.', 'Noch einmal'],
  es: ['No se pudo cargar el juego.', 'Reintentar'],
  fr: ['Le jeu n’a pas pu être chargé.', 'Réessayer'],
  pt: ['Não foi possível carregar o jogo.', 'Tentar de novo'],
};
