import { optionalYear } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import type { Order } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import {
  type NewReturn,
  newReturnSchema,
  type OrderReturns,
} from '@motorcycle-parts/shared/selling/returns/return-schemas';
import { RETURN_REASONS, RETURN_WISHES } from '@motorcycle-parts/shared/selling/returns/return-wording';
import type { ReactElement, ReactNode } from 'react';
import { BooleanInput, TextInput } from 'react-admin';
import { useFormContext, useWatch } from 'react-hook-form';
import { BikeNameInput } from '../../catalogue/fitment/FitmentDialog.tsx';
import { DialogButton } from '../../platform/actions/DialogButton.tsx';
import { FormDialog } from '../../platform/forms/FormDialog.tsx';
import { FigureInput, InputRow, NativeSelectInput } from '../../platform/forms/inputs.tsx';
import { follows } from '../../platform/forms/validation.ts';
import { Panel } from '../../platform/layout/Section.tsx';
import { useOnly } from '../../platform/records/use-only.ts';
import { useShop } from '../../platform/settings/use-shop.ts';
import { UnitsRow, upTo } from '../lines/UnitsRow.tsx';
import { usesReturns } from './uses-returns.ts';

type Returnable = OrderReturns['returnable'];

interface Values {
  /** In the order of what is returnable. */
  units: string[];
  reason: string;
  wish: string;
  comment: string;
  make: string;
  model: string;
  year: string;
  isBack: boolean;
  isFit: boolean;
}

function startValues(order: Order, returnable: Returnable): Values {
  return {
    units: returnable.map(({ quantity }) => (returnable.length === 1 ? String(quantity) : '')),
    reason: 'not_needed',
    wish: 'refund',
    comment: '',
    make: order.bike?.make ?? '',
    model: order.bike?.model ?? '',
    year: String(order.bike?.year ?? ''),
    // What was collected at the counter mostly comes back over it.
    isBack: !order.delivery.address,
    isFit: true,
  };
}

function newReturn(returnable: Returnable, values: Values): object {
  const { units, reason, wish, comment, make, model, year, isBack, isFit } = values;
  const lines = returnable
    .map(({ lineId }, index) => ({ lineId, quantity: Number(units[index]) }))
    .filter(({ quantity }) => quantity > 0);
  const received = lines.map((line) => ({ ...line, restock: isFit ? line.quantity : 0 }));
  const bike = reason === 'did_not_fit' && make.trim() && model.trim() ? { make, model, year } : null;
  return { lines, reason, wish, comment, bike, received: isBack ? received : undefined };
}

function DetailInputs(): ReactElement {
  const { setValue } = useFormContext<Values>();
  const [reason, isBack] = useWatch({ name: ['reason', 'isBack'] });
  return (
    <>
      <InputRow>
        <NativeSelectInput
          source="reason"
          choices={RETURN_REASONS}
          onChange={({ target }) => setValue('isFit', target.value !== 'damaged', { shouldDirty: true })}
        />
        <NativeSelectInput source="wish" label="The customer wants" choices={RETURN_WISHES} />
      </InputRow>
      {reason === 'did_not_fit' && (
        <InputRow min={110}>
          <BikeNameInput source="make" rows={[]} autoFocus={false} />
          <BikeNameInput source="model" rows={[]} autoFocus={false} />
          <FigureInput source="year" validate={follows(optionalYear)} />
        </InputRow>
      )}
      <TextInput
        source="comment"
        label="The customer's words (optional)"
        helperText="The customer sees them."
        multiline
      />
      <BooleanInput source="isBack" label="The parts are already back" />
      {isBack && <BooleanInput source="isFit" label="They are fit to sell, and go back into stock" />}
    </>
  );
}

function OpenReturn({ order, returnable }: { order: Order; returnable: Returnable }): ReactElement {
  const nameOf = (lineId: string): string => order.lines.find(({ _id }) => _id === lineId)?.name ?? '';
  const isSomething = (_: string, { units }: Values): string | undefined =>
    units.some((each) => Number(each) > 0) ? undefined : 'Enter how many';
  return (
    <FormDialog<Values, NewReturn, { _id: string }>
      wide
      title={`Return from order #${order.number}`}
      submit="Open return"
      schema={newReturnSchema}
      values={startValues(order, returnable)}
      transform={(values) => newReturn(returnable, values)}
      create={`orders/${order._id}/returns`}
      once={() => ['return', order._id]}
      done="Return opened"
      next={({ _id }) => `/returns/${_id}`}
    >
      <Panel>
        {returnable.map(({ lineId, quantity }, index) => (
          <UnitsRow key={lineId} name={nameOf(lineId)} detail={`Up to ${quantity}`}>
            <FigureInput
              source={`units.${index}`}
              label="Units"
              validate={(units: string, values: Values) =>
                upTo(quantity)(units) ?? (index === 0 ? isSomething(units, values) : undefined)
              }
            />
          </UnitsRow>
        ))}
      </Panel>
      <DetailInputs />
    </FormDialog>
  );
}

export function OpenReturnButton({ order }: { order: Order }): ReactNode {
  const enabled = usesReturns(useShop());
  const { data } = useOnly<OrderReturns>(`orders/${order._id}/returns`, undefined, { enabled });
  if (!data?.returnable.length) return null;
  return <DialogButton label="Return" opens={<OpenReturn order={order} returnable={data.returnable} />} />;
}
