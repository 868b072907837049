import { taxPostcode } from '@motorcycle-parts/shared/catalogue/tax/reverse-charge';
import { regionDecidesTax, regionProblem } from '@motorcycle-parts/shared/catalogue/tax/tax-rates';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import { regionLabel } from '@motorcycle-parts/shared/platform/places/address-labels';
import { COLLECTION } from '@motorcycle-parts/shared/selling/delivery/collection';
import { countriesReached } from '@motorcycle-parts/shared/selling/delivery/customers-countries';
import { describeDays } from '@motorcycle-parts/shared/selling/delivery/delivery-days';
import type {
  DeliveryChoice,
  DeliveryOption,
} from '@motorcycle-parts/shared/selling/delivery/delivery-schemas';
import type { Order } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import type { Settings } from '@motorcycle-parts/shared/settings';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { getQueryClient } from '../../platform/api/query-client.ts';
import { Button } from '../../platform/ui/Button.tsx';
import { Choice } from '../../platform/ui/Choice.tsx';
import { ErrorText } from '../../platform/ui/Field.tsx';
import { Failed } from '../../platform/ui/States.tsx';
import { orderApi, reloadOrders, updateOrder } from '../orders/order-query.ts';
import { AddressFields } from './AddressFields.tsx';
import type { DeliveryValues } from './delivery-values.ts';

interface Props {
  order: Order;
  shop: Settings;
  start: DeliveryValues;
  onDone: () => void;
}

export function DeliveryForm({ order, shop, start, onDone }: Props): ReactElement {
  const form = useForm({ defaultValues: start });
  const values = form.watch();
  const { address } = values;
  const collects = values.way === COLLECTION.id;
  const money = (amount: number): string => formatMoney(amount, order.currency);

  const { country } = address;
  const needsRegion = !collects && Boolean(regionProblem(shop.taxRates, address));
  // A region that changes no price is left out, so that typing one does not ask for the prices again.
  const region = regionDecidesTax(shop.taxRates, country) ? address.region : '';
  const postalCode = taxPostcode(country, address.postalCode);
  const place = new URLSearchParams(
    collects || needsRegion ? {} : { country, region, ...(postalCode && { postalCode }) },
  );
  const path = `/order/${order._id}/delivery?${place}`;
  const options = useQuery(
    { queryKey: ['orders', path], queryFn: () => orderApi<DeliveryOption[]>(path) },
    getQueryClient(),
  );
  const offered = needsRegion
    ? undefined
    : options.data?.filter(({ method }) => (method === COLLECTION.id) === collects);
  const picked = offered?.find(({ method }) => method === values.method) ?? offered?.[0];

  const choose = useMutation(
    {
      mutationFn: (choice: DeliveryChoice) => updateOrder(order._id, 'delivery', 'PUT', choice),
      onSuccess: onDone,
      onError: reloadOrders,
    },
    getQueryClient(),
  );
  const submit = form.handleSubmit(() => {
    if (picked) choose.mutate({ method: picked.method, address: collects ? undefined : address });
  });

  return (
    <form noValidate onSubmit={submit} className="grid gap-5">
      <fieldset className="grid min-w-0 gap-3 sm:grid-cols-2">
        <legend className="sr-only">Collection or delivery</legend>
        {shop.deliveryMethods.length > 0 && (
          <Choice label="Delivery" detail="To your address" value="delivery" {...form.register('way')} />
        )}
        <Choice
          label={COLLECTION.name}
          detail="Free, at the shop"
          value={COLLECTION.id}
          {...form.register('way')}
        />
      </fieldset>
      {collects ? (
        shop.seller.address && <p className="whitespace-pre-line text-steel-700">{shop.seller.address}</p>
      ) : (
        <>
          <FormProvider {...form}>
            <AddressFields name="address" countries={countriesReached(shop)} rates={shop.taxRates} />
          </FormProvider>
          <fieldset aria-busy={options.isLoading} className="grid min-h-24 min-w-0 gap-3">
            <legend className="mb-1.5 text-sm font-semibold">Delivery method</legend>
            {offered?.map(({ method, name, price, days, grandTotal }) => (
              <Choice
                key={method}
                name="method"
                label={name}
                detail={`${days ? `${describeDays(days, order.lines)}. ` : ''}Order total ${money(grandTotal)}`}
                aside={price ? money(price) : 'Free'}
                checked={method === picked?.method}
                onChange={() => form.setValue('method', method)}
              />
            ))}
            {needsRegion && (
              <p className="self-start rounded bg-paper px-4 py-3 text-steel-700">
                Choose your {regionLabel(country).toLowerCase()} to see the prices: it decides the tax.
              </p>
            )}
            {offered?.length === 0 && <ErrorText>{options.data?.[0]?.deliveryProblem?.message}</ErrorText>}
          </fieldset>
        </>
      )}
      {options.error && !offered && (
        <Failed title="The prices could not be loaded" error={options.error} retry={options.refetch} />
      )}
      <ErrorText>{choose.error?.message}</ErrorText>
      <div className="flex flex-wrap gap-3 *:grow">
        <Button type="submit" disabled={!picked && !needsRegion} loading={choose.isPending}>
          Continue to payment
        </Button>
        {order.delivery.chosen && (
          <Button look="quiet" onClick={onDone}>
            Keep as it was
          </Button>
        )}
      </div>
    </form>
  );
}
