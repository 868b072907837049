import type { KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import type { Part, PartDetail } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { whySoldOut } from '@motorcycle-parts/shared/catalogue/parts/sellable-range';
import { priceFor } from '@motorcycle-parts/shared/catalogue/prices/lowest-price';
import { api } from '@motorcycle-parts/shared/platform/api/client';
import { formatCount, formatDay } from '@motorcycle-parts/shared/platform/locale/locale';
import { lineTotal } from '@motorcycle-parts/shared/selling/pricing/price-basket';
import type { UseQueryOptions } from '@tanstack/react-query';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useEffect } from 'react';
import { bikeParameter } from '../../catalogue/fitment/bike-address.ts';
import { FitVerdict } from '../../catalogue/fitment/FitVerdict.tsx';
import { useChosenBike } from '../../catalogue/garage/use-garage.ts';
import { PartPrice } from '../../catalogue/prices/PartPrice.tsx';
import { SaleNote } from '../../catalogue/prices/SaleNote.tsx';
import { formatPrice, perUnit, taxWords } from '../../catalogue/prices/shown-price.ts';
import { useIsTrade } from '../../catalogue/prices/use-is-trade.ts';
import { getQueryClient } from '../../platform/api/query-client.ts';
import { Badge } from '../../platform/ui/Badge.tsx';
import { BuyButtons, type Buying } from './BuyButtons.tsx';

/** The page leaves the part's long lists out of what it sends to the browser. */
type Offered = Part & Pick<PartDetail, 'sale' | 'universal'>;

interface Props {
  part: Offered;
  /** The bike that the part's `fit` was worked out for. */
  bike: KnownBike | null;
  /** The day on which a special order would come in, as search engines are told it. */
  expectedOn?: string | undefined;
}

/** Reads a part with its fit for a bike. The last answer stays until the next has come. */
export function partQuery<Answer>(id: string, bike: KnownBike | null): UseQueryOptions<Answer> {
  const path = `/parts/${id}?${bikeParameter(bike)}`;
  return {
    queryKey: ['parts', 'one', path],
    queryFn: ({ signal }) => api<Answer>(path, { signal }),
    placeholderData: keepPreviousData,
  };
}

/** Search engines are given these totals, and look for them on the page. */
function SmallestOrder({ part }: { part: Part }): ReactElement {
  const { sellable, currency, wasPrice } = part;
  const total = (price: number): string => formatPrice(part, lineTotal(price, sellable.min, currency));
  return (
    <p className="mt-1 text-steel-700">
      The smallest order is {sellable.min}, for{' '}
      <strong className="text-lg font-semibold text-ink">{total(priceFor(part, sellable.min))}</strong>
      {taxWords(part) && ` ${taxWords(part)}`}.{' '}
      {wasPrice && (
        <s>
          <span className="sr-only">was </span>
          {total(wasPrice)}
        </s>
      )}
    </p>
  );
}

/** Price, stock, fit and the ways to buy: all that can change while a part's page is open. */
export function Offer({
  part,
  bike,
  expectedOn,
  guestCheckout,
  delivers,
  asksFit,
}: Props & Buying): ReactElement {
  const { sellable, inStock } = part;
  const lack = part.backorder ? 'Special order' : 'Sold out';

  return (
    <div className="grid grid-cols-1 gap-5">
      <div>
        <p className="flex flex-wrap items-baseline gap-2">
          <PartPrice
            part={part}
            quantity={sellable.min}
            className="title text-4xl sm:text-5xl"
            wasClassName="text-xl text-steel-700"
          />
          <span className="grow text-steel-700">{perUnit(part)}</span>
          <Badge tone={inStock ? 'success' : 'dark'}>{inStock ? 'In stock' : lack}</Badge>
        </p>
        <SaleNote part={part} />
        {part.isTradePrice && (
          <p className="mt-2 text-sm text-steel-700">
            <Badge tone="accent">Your trade price</Badge>{' '}
            <span className="ml-1">List price {formatPrice(part, part.price)}</span>
          </p>
        )}
        {sellable.min > 1 && <SmallestOrder part={part} />}
        {expectedOn && part.backorder && !inStock && (
          <p className="mt-1 text-steel-700">
            Expected in stock around <time dateTime={expectedOn}>{formatDay(expectedOn)}</time>.
          </p>
        )}
      </div>
      {asksFit && <FitVerdict bike={bike} fit={part.fit} universal={part.universal} />}
      <BuyButtons part={part} bike={bike} guestCheckout={guestCheckout} delivers={delivers} />
      {part.maxqty > 0 && !part.backorder && (
        <p className="-mt-2 text-sm text-steel-700">
          Available quantity <span className="mr-3 font-semibold text-ink">{formatCount(part.maxqty)}</span>{' '}
          {whySoldOut(part)}
        </p>
      )}
    </div>
  );
}

/** The offer as the server has rendered it, which is the public's, and kept up to date from there. */
export function PartOffer({
  expectedOn,
  guestCheckout,
  delivers,
  asksFit,
  ...rendered
}: Props & Buying): ReactElement {
  const bike = useChosenBike(rendered.bike);
  const isRendered = bikeParameter(bike) === bikeParameter(rendered.bike);
  const { data, isPlaceholderData, isFetched, refetch } = useQuery(
    {
      ...partQuery<Offered>(rendered.part._id, bike),
      initialData: isRendered ? rendered.part : undefined,
      refetchOnMount: !isRendered,
    },
    getQueryClient(),
  );
  // A trade customer is sent this offer on the first page after she is approved, or after her cookie has expired.
  const isTrade = useIsTrade();
  useEffect(() => {
    if (isTrade && !isFetched) refetch();
  }, [isTrade, isFetched, refetch]);

  const part = data ?? rendered.part;
  // The team is answered with the part's own lead time, which may not be set.
  const leadDays = part.leadDays ?? rendered.part.leadDays;
  const fit = data && !isPlaceholderData ? data.fit : undefined;
  return (
    <div data-for-trade={isTrade || undefined} className={isTrade && !isFetched ? 'invisible' : undefined}>
      <Offer part={{ ...part, leadDays, fit }} {...{ bike, expectedOn, guestCheckout, delivers, asksFit }} />
    </div>
  );
}
