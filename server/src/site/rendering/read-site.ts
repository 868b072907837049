import { DELIVERY_SETTINGS } from '@motorcycle-parts/shared/selling/delivery/delivery-settings';
import { ORDER_SETTINGS } from '@motorcycle-parts/shared/selling/orders/order-settings';
import { SHORT_ARTICLE, siteOf } from '@motorcycle-parts/shared/site/rendering/site';
import {
  SITE_SETTINGS,
  type Site,
  type SiteSettings,
} from '@motorcycle-parts/shared/site/rendering/site-schemas';
import { sql } from 'kysely';
import { categoryTree, firstChoice } from '../../catalogue/search/category-tree.ts';
import { brandCounts } from '../../catalogue/search/facets.ts';
import type { Database } from '../../platform/database/tables.ts';
import { readShopSettings } from '../../platform/settings/settings.ts';
import { hasTerms, publicPages, termsAddress } from '../pages/find-pages.ts';

export type Outline = Pick<Site, 'categories' | 'brands'>;

/** How many categories and brands the home page shows. It fills rows of three, four and six. */
const TILES = 12;

/** The largest, in the order in which they came. */
function largest<Item extends { count: number }>(items: Item[]): Item[] {
  const chosen = new Set(items.toSorted((one, other) => other.count - one.count).slice(0, TILES));
  return items.filter((item) => chosen.has(item));
}

async function readOutline(db: Database, { homeSections }: SiteSettings): Promise<Outline> {
  const shows = (section: string): boolean =>
    homeSections.some(({ name, shown }) => name === section && shown);
  const categories = shows('categories') ? largest(firstChoice(await categoryTree(db))) : [];
  const brands = shows('brands') ? largest(await brandCounts(db)) : [];
  return {
    categories: categories.map(({ name, address, picture }) => ({ name, address, picture })),
    brands: brands.map(({ value }) => value),
  };
}

interface Given {
  /** Shown in place of the saved ones. */
  unsaved?: Partial<SiteSettings>;
  /** Spares the wait for the catalogue's index. */
  outline?: Outline;
}

/** What the pages should show at this moment. */
export async function readSite(db: Database, { unsaved, outline }: Given = {}): Promise<Site> {
  const settings = { ...(await readShopSettings(db, SITE_SETTINGS)), ...unsaved };
  const { guestCheckout, deliveryMethods } = await readShopSettings(db, {
    ...ORDER_SETTINGS,
    ...DELIVERY_SETTINGS,
  });
  const articles = await publicPages(db, settings.blog)
    .clearSelect()
    .select(['slug', 'title', 'topic', 'picture', 'day as date'])
    .select(sql<string>`substr(body, 1, ${sql.lit(SHORT_ARTICLE + 1)})`.as('body'))
    .where('kind', '=', 'article')
    .orderBy('day', 'desc')
    // Of two articles with one date the later comes first. Those without a date keep their order.
    .orderBy(sql`case when day = '' then id else -id end`)
    .execute();
  const { categories, brands } = outline ?? (await readOutline(db, settings));
  return siteOf(settings, {
    articles,
    categories,
    brands,
    hasTerms: await hasTerms(db),
    termsAddress: await termsAddress(db),
    guestCheckout,
    delivers: deliveryMethods.length > 0,
  });
}
