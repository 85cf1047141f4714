// What the teacher has said about a table.

export interface Corrections {
  /** The number of the first pupil's row. */
  firstRow?: number;
  /** The indexes of the columns that make up a pupil's name. */
  names?: number[];
  /** By the index of a column, the index of its challenge, or `null` for none. */
  challenges?: Record<number, number | null>;
}

/** A challenge has one column, so the column that had it gets this one's in exchange. */
export function withChallenge(
  corrections: Corrections,
  columns: readonly { index: number; challenge: number | null }[],
  column: number,
  challenge: number | null,
): Corrections {
  const challenges = { ...corrections.challenges };
  const rival = columns.find((other) => challenge !== null && other.challenge === challenge);
  if (rival) challenges[rival.index] = columns.find(({ index }) => index === column)!.challenge;
  return { ...corrections, challenges: { ...challenges, [column]: challenge } };
}

/** Corrections last while rows are added or mended. They say nothing about another table. */
export function isSameTable(before: string, after: string): boolean {
  const linesOf = (text: string): string[] => text.match(/.+/g) ?? [];
  const [old, now] = [linesOf(before), new Set(linesOf(after))];
  return old.filter((line) => now.has(line)).length > old.length / 2;
}
