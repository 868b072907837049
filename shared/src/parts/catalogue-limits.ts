/** The sizes of the catalogue's lists, and the model years that it accepts. */
export const CATALOGUE_LIMITS = {
  numbers: 200,
  fitment: 2000,
  firstYear: 1885,
  lastYear: 2100,
  garage: 20,
  options: 250,
  searchMisses: 1000,
} as const;
