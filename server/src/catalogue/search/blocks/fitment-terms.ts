import type { ModelName, Years } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';

// A row of fitment is a posting under its make and model, whose detail is its years. A row that has a note is also
// filed under the model followed by the note.

const YEARS = 256;
const OPEN = LIMITS.firstYear - 1;

export function modelTerm(make: string, model: string): string {
  return `${make}\n${model}\n`;
}

export function modelNamedBy(term: string): ModelName {
  const [make = '', model = ''] = term.split('\n');
  return { make, model };
}

/** Both years in 16 bits. Such numbers sort by the first year. */
export function packYears(from: number | null, to: number | null): number {
  return ((from ?? OPEN) - OPEN) * YEARS + (to ?? OPEN) - OPEN;
}

export function yearsOf(packed: number): Years {
  const [from, to] = [Math.floor(packed / YEARS), packed % YEARS];
  return { yearFrom: from ? OPEN + from : null, yearTo: to ? OPEN + to : null };
}
