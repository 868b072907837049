import type { KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import {
  describeRange,
  QUANTITY_MESSAGES,
  quantityProblem,
} from '@motorcycle-parts/shared/catalogue/parts/sellable-range';
import { describeWait, waitFor } from '@motorcycle-parts/shared/catalogue/parts/wait-words';
import { priceFor } from '@motorcycle-parts/shared/catalogue/prices/lowest-price';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import type { Account } from '@motorcycle-parts/shared/platform/session/session';
import { leavingOf, offersParcels, type Parcels } from '@motorcycle-parts/shared/selling/orders/parcels';
import { lineTotal } from '@motorcycle-parts/shared/selling/pricing/price-basket';
import { type ReactElement, useState } from 'react';
import { useForm } from 'react-hook-form';
import { FitBadge } from '../../catalogue/fitment/FitBadge.tsx';
import { PartPicture } from '../../catalogue/images/PartPicture.tsx';
import { PartPrice } from '../../catalogue/prices/PartPrice.tsx';
import { perUnit } from '../../catalogue/prices/shown-price.ts';
import { AccountFields } from '../../people/accounts/AccountFields.tsx';
import { useShopInfo } from '../../platform/settings/use-shop-info.ts';
import { Button } from '../../platform/ui/Button.tsx';
import { Dialog } from '../../platform/ui/Dialog.tsx';
import { Field } from '../../platform/ui/Field.tsx';
import { PhoneField } from '../delivery/PhoneField.tsx';
import { WaitingPlan } from '../waiting/WaitingPlan.tsx';
import { WaitNote } from '../waiting/WaitNote.tsx';
import { AddedCosts } from './AddedCosts.tsx';
import { OnAccountNote } from './OnAccountNote.tsx';
import { QuantityPrices } from './QuantityPrices.tsx';
import type { OrderRequest } from './use-ordering.ts';

interface Props {
  part: Part;
  /** The quantity that the form starts with. */
  wanted?: number;
  /** The bike that the page showed the fit for, which the order records. */
  bike: KnownBike | null;
  account: Account;
  onOrder: (request: OrderRequest) => Promise<void>;
  onClose: () => void;
}

function quantityError(text: string, part: Part): string | undefined {
  if (text === '') return 'Quantity is Required';
  const problem = quantityProblem(Number(text), part.sellable);
  if (problem) return QUANTITY_MESSAGES[problem];
  return Number.isInteger(Number(text)) ? undefined : 'Enter a whole number';
}

export function OrderModal({
  part,
  wanted = part.sellable.min,
  bike,
  account,
  onOrder,
  onClose,
}: Props): ReactElement {
  const form = useForm({
    defaultValues: { phone: '', quantity: String(wanted) },
  });
  const quantity = form.watch('quantity');
  const error = quantityError(quantity, part);
  const count = error ? 0 : Number(quantity);
  const totalPrice = lineTotal(priceFor(part, count), count, part.currency);

  const [parcels, setParcels] = useState<Parcels>('one');
  const wait = waitFor(part, count);
  const collects = useShopInfo().data?.deliveryMethods.length === 0;

  const submit = form.handleSubmit(({ phone }) =>
    onOrder({
      partId: part._id,
      partsName: part.name,
      orderData: count,
      totalPrice,
      phone: phone.trim(),
      bike,
      ...(part.backorder && { waiting: wait.waiting }),
      ...(offersParcels([wait]) && { parcels }),
    }),
  );

  return (
    <Dialog title={part.name} onClose={onClose}>
      <div className="mb-5 flex items-start gap-4">
        <PartPicture img={part.img} sizes="128px" className="w-24 shrink-0 sm:w-32" />
        <div className="min-w-0">
          <p className="font-semibold">
            <PartPrice part={part} quantity={count} /> {perUnit(part)}
            {part.sample && ' · Sample'}
          </p>
          <p className="line-clamp-3 text-sm text-steel-700">{part.description}</p>
          <FitBadge fit={part.fit} bike={bike} className="mt-2 text-sm" />
        </div>
      </div>
      <form noValidate onSubmit={submit} className="grid gap-4">
        <AccountFields account={account} />
        <PhoneField form={form} name="phone" data-autofocus />
        <div className="grid grid-cols-2 gap-4">
          <Field
            label="Quantity"
            type="number"
            inputMode="numeric"
            required
            min={part.sellable.min}
            max={part.sellable.max}
            hint={describeRange(part.sellable)}
            error={error}
            {...form.register('quantity')}
          />
          <Field
            label="Total price"
            value={error ? '–' : formatMoney(totalPrice, part.currency)}
            hint={part.includedTax ? 'With tax' : undefined}
            readOnly
          />
        </div>
        <QuantityPrices part={part} quantity={count} />
        <div aria-live="polite" className="grid gap-3 empty:hidden">
          {wait.ready > 0 && <WaitNote words={describeWait(wait, leavingOf([wait], parcels, collects))} />}
          <WaitingPlan lines={[wait]} value={parcels} onChange={setParcels} collects={collects} />
        </div>
        <AddedCosts part={part} quantity={count || undefined} />
        <Button type="submit" disabled={error !== undefined} loading={form.formState.isSubmitting}>
          Place Order
        </Button>
        {account.isTrade && <OnAccountNote part={part} quantity={count || null} account={account} />}
      </form>
    </Dialog>
  );
}
