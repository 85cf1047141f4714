// What each column of a table is used for, and the teacher's corrections to that.

/** A number is the index of a challenge. */
export type Role = 'name' | 'ignore' | number;

export interface Corrections {
  /** The number of the first pupil's row. */
  firstRow?: number;
  /** By the index of the column. */
  roles?: Record<number, Role>;
}

/** Gives a column a role. A challenge has one column, so the one that had it takes the old role. */
export function withRole(
  corrections: Corrections,
  columns: readonly { index: number; role: Role }[],
  column: number,
  role: Role,
): Corrections {
  const roles = { ...corrections.roles, [column]: role };
  const old = columns.find(({ index }) => index === column)?.role;
  const rival = columns.find((other) => other.role === role && other.index !== column);
  if (rival && typeof role === 'number')
    roles[rival.index] = typeof old === 'number' ? old : 'ignore';
  return { ...corrections, roles };
}
