import { breaksProblem, saleProblem } from '@motorcycle-parts/shared/catalogue/prices/price-problems';
import { invalid } from '../../platform/http/refusal.ts';
import { exactMinor } from '../../platform/money/currency.ts';
import type { PriceColumns } from './price-tables.ts';
import type { PriceFields } from './store-prices.ts';

/** The prices of a request in minor units. A sale price or breaks that are sent back as they are stored always pass. */
export function enteredPrices(
  sent: Partial<PriceFields>,
  before: PriceColumns | undefined,
  currency: string,
): Partial<PriceFields> {
  const price = sent.price && exactMinor('price', sent.price, currency);
  const sale = sent.sale && { ...sent.sale, price: exactMinor('sale.price', sent.sale.price, currency) };
  const breaks = sent.breaks?.map((each) => ({
    quantity: each.quantity,
    price: exactMinor('The prices of breaks', each.price, currency),
  }));

  const listPrice = price ?? before?.price ?? 0;
  const ofSale = sale && sale.price !== before?.sale_price && saleProblem(sale.price, listPrice);
  if (ofSale) throw invalid(`sale.price ${ofSale}.`);
  const ofBreaks = breaks && JSON.stringify(breaks) !== before?.breaks && breaksProblem(breaks, listPrice);
  if (ofBreaks) throw invalid(`breaks ${ofBreaks}.`);
  return { price, sale, breaks };
}
