import { countryName } from '@motorcycle-parts/shared/platform/places/countries';
import { countriesReached } from '@motorcycle-parts/shared/selling/delivery/customers-countries';
import type { ShopInfo } from '@motorcycle-parts/shared/settings';
import type { ReactElement } from 'react';
import { ErrorText, Select } from '../../platform/ui/Field.tsx';
import { Icon } from '../../platform/ui/Icon.tsx';
import { choose } from './choices.ts';
import { cheapestDelivery, moreForFree } from './delivery-words.ts';
import { type BasketQuote, waysToSend } from './quote.ts';

interface Props {
  shop: ShopInfo;
  quote: BasketQuote;
  country: string;
}

export function BasketDelivery({ shop, quote, country }: Props): ReactElement {
  const countries = countriesReached(shop);
  return (
    <>
      {countries.length > 1 && (
        <Select
          label="Deliver to"
          value={country}
          onChange={({ target }) => choose({ country: target.value, collects: false })}
        >
          {countries.map((code) => (
            <option key={code} value={code}>
              {countryName(code)}
            </option>
          ))}
        </Select>
      )}
      {waysToSend(quote).length === 0 ? (
        <ErrorText>{cheapestDelivery(quote)}</ErrorText>
      ) : (
        <p className="flex gap-3 text-sm">
          <Icon name="truck-outline" className="size-6 text-accent" />
          <span>
            {cheapestDelivery(quote)} <strong className="block font-semibold">{moreForFree(quote)}</strong>
          </span>
        </p>
      )}
    </>
  );
}
