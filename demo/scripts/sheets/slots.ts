/** The place of one sheet on the page: the names of its code and its heading in the address. */
export interface Slot {
  code: string;
  heading: string;
  /** The level's name. Empty for a sheet by itself. */
  label: string;
}

export const SINGLE: Slot = { code: 'code', heading: 'heading', label: '' };

export const LEVELS = ['Support', 'Core', 'Extension'].map((label): Slot => {
  const code = label.toLowerCase();
  return { code, heading: `${code}-heading`, label };
});
