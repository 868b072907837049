import { categoryField } from '@motorcycle-parts/shared/catalogue/categories/category-schemas';
import { keyed, optionalYear } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { line, wholeNumber } from '@motorcycle-parts/shared/platform/api/fields';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { type CatalogueQuery, LAST_PAGE, SORTS } from './catalogue-query.ts';

const RULES = {
  q: line(LIMITS.search),
  make: keyed(LIMITS.label),
  model: keyed(LIMITS.label),
  year: optionalYear,
  category: categoryField,
  brand: line(LIMITS.label),
  page: wholeNumber(1, LAST_PAGE),
};

/** What is wrong with an address, in words for the visitor. */
export function addressProblem(query: CatalogueQuery): string | undefined {
  for (const [field, rule] of Object.entries(RULES)) {
    const value = query[field as keyof typeof RULES];
    const issue = value && rule.safeParse(value).error?.issues[0];
    if (issue) return `The ${field === 'q' ? 'search' : field} ${issue.message}.`;
  }
  return query.sort && !SORTS.has(query.sort) ? 'The parts cannot be sorted in that way.' : undefined;
}
