import type { KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import type { Part, PartDetail } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useChosenBike } from '../../catalogue/garage/use-garage.ts';
import { RelatedParts } from '../../catalogue/parts/RelatedParts.tsx';
import { getQueryClient } from '../../platform/api/query-client.ts';
import { Failed } from '../../platform/ui/States.tsx';
import type { Buying } from './BuyButtons.tsx';
import { Offer, partQuery } from './PartOffer.tsx';

interface Props extends Buying {
  partId: string;
  /** As the page was rendered for. */
  bike: KnownBike | null;
  /** The bike that the page's address names. */
  linkedBike: KnownBike | null;
  /** The team is answered with the part's own lead time, which may not be set. */
  leadDays: Part['leadDays'];
  expectedOn: string | undefined;
}

/** All on a part's page that has a price, fetched with a trade customer's token. */
export function TradeOffer({
  partId,
  bike: renderedBike,
  linkedBike,
  leadDays,
  ...buying
}: Props): ReactElement {
  const bike = useChosenBike(renderedBike);
  const { data, isPlaceholderData, error, refetch } = useQuery(
    partQuery<PartDetail>(partId, bike),
    getQueryClient(),
  );
  if (!data) {
    return error ? (
      <Failed title="Your price could not be loaded" error={error} retry={refetch} />
    ) : (
      <div
        data-awaits-prices
        role="status"
        aria-label="Loading your price"
        className="skeleton visible gap-5"
      >
        <div className="h-12 w-1/2" />
        <div className="h-40" />
      </div>
    );
  }
  const part = {
    ...data,
    leadDays: data.leadDays ?? leadDays,
    fit: isPlaceholderData ? undefined : data.fit,
  };
  return (
    <>
      <RelatedParts part={part} bike={linkedBike} />
      <Offer part={part} bike={bike} {...buying} />
    </>
  );
}
