import { BRAND_SETTINGS } from '@motorcycle-parts/shared/platform/brand/brand-settings';
import { usualCountry } from '@motorcycle-parts/shared/selling/delivery/customers-countries';
import pLimit from 'p-limit';
import { readMakes } from '../../catalogue/fitment/store-fitment.ts';
import { visibleParts } from '../../catalogue/parts/find-parts.ts';
import { readNumbers } from '../../catalogue/parts/part-numbers.ts';
import { inChunks } from '../../platform/database/in-chunks.ts';
import { perDatabase } from '../../platform/database/per-database.ts';
import { readerOf } from '../../platform/database/reader.ts';
import { readShopSettings } from '../../platform/settings/settings.ts';
import type { Shop } from '../../platform/shop.ts';
import { listingOf } from '../../site/listings/listing.ts';
import { readListingTerms } from '../../site/listings/listing-terms.ts';
import { FEED_END, feedStart, itemXml } from './feed-xml.ts';

const PARTS_A_PIECE = 250;

/** However many are reading the feed, the shop makes one piece at a time. */
const laneOf = perDatabase(() => pLimit(1));

/** The items that follow an id, and the id to go on from if there may be more. */
async function pieceAfter(shop: Shop, id: number): Promise<{ xml: string; next: number | undefined }> {
  const db = readerOf(shop.db);
  const terms = await readListingTerms(shop);
  const rows = await visibleParts(db).where('id', '>', id).orderBy('id').limit(PARTS_A_PIECE).execute();
  const branded = rows.filter(({ brand }) => brand).map((row) => row.id);
  const numbers = await readNumbers(db, branded);
  const makes = await readMakes(db, [...numbers.keys()]);

  const country = usualCountry(terms);
  let xml = '';
  for await (const chunk of inChunks(rows)) {
    for (const row of chunk) {
      const links = { numbers: numbers.get(row.id) ?? [], makes: makes.get(row.id) ?? [] };
      xml += itemXml(listingOf(row, links, terms), country);
    }
  }
  return { xml, next: rows[PARTS_A_PIECE - 1]?.id };
}

/**
 * The feed, of which a piece is made only when the last has been taken. No connection or snapshot is held in between,
 * so each part is as it was when its piece was read.
 */
export async function* feedPieces(shop: Shop): AsyncGenerator<string> {
  const { appearance } = await readShopSettings(shop.db, BRAND_SETTINGS);
  let start = feedStart(appearance.name, shop.url);
  for (let after: number | undefined = 0; after !== undefined; start = '') {
    const id: number = after;
    const { xml, next } = await laneOf(shop.db)(() => pieceAfter(shop, id));
    yield start + xml + (next === undefined ? FEED_END : '');
    after = next;
  }
}
