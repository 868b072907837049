import type { BikePage } from '@motorcycle-parts/shared/catalogue/bike-pages/bike-page-schemas';
import { describeBike } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import { counted } from '@motorcycle-parts/shared/platform/locale/locale';

const NAMED_CATEGORIES = 4;
const LIST = new Intl.ListFormat('en-GB');

/** What the shop has for the bike, such as "40 parts and 2 diagrams". It is empty if only universal parts suit it. */
export function contentsOf({ listed, diagrams, kits }: BikePage): string {
  const counts = { part: listed, diagram: diagrams.length, 'service kit': kits };
  return LIST.format(
    Object.entries(counts).flatMap(([noun, count]) => (count > 0 ? counted(count, noun) : [])),
  );
}

/** For search engines. */
export function descriptionOf(page: BikePage): string {
  const { bike, otherNames, categories } = page;
  const largest = categories
    .filter(({ listed }) => listed > 0)
    .sort((a, b) => b.listed - a.listed)
    .slice(0, NAMED_CATEGORIES)
    .map(({ name }) => name);
  const alias = otherNames.length > 0 ? ` (${otherNames.join(', ')})` : '';
  return `${contentsOf(page)} for the ${describeBike(bike)}${alias}${largest.length > 0 ? `: ${largest.join(', ')}` : ''}.`;
}
