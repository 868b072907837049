import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { onceSender, successMessage } from '@motorcycle-parts/shared/platform/attempts/send-once';
import type { Order } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { RETURN_REASONS, RETURN_WISHES } from '@motorcycle-parts/shared/selling/returns/return-wording';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { type UseFormReturn, useForm, useWatch } from 'react-hook-form';
import { toast } from 'react-toastify/unstyled';
import { getQueryClient } from '../../platform/api/query-client.ts';
import { Button } from '../../platform/ui/Button.tsx';
import { Checkbox } from '../../platform/ui/Checkbox.tsx';
import { Dialog } from '../../platform/ui/Dialog.tsx';
import { ErrorText, Field, Select, TextArea } from '../../platform/ui/Field.tsx';
import { bind } from '../../platform/ui/forms.ts';
import { BikeFields } from './BikeFields.tsx';
import type { OrderCalls } from './order-calls.ts';
import { type Returnable, type ReturnValues, returnRequest, returnValues } from './return-values.ts';

interface Props {
  order: Order;
  returnable: Returnable;
  calls: OrderCalls;
  onClose: () => void;
}

type Form = UseFormReturn<ReturnValues>;

function PartChoices({
  form,
  order,
  returnable,
}: { form: Form } & Pick<Props, 'order' | 'returnable'>): ReactElement {
  const lines = useWatch({ control: form.control, name: 'lines' });
  const isNoneChosen = form.formState.isSubmitted && !lines.some(({ isChosen }) => isChosen);
  const anyChosen = (_: boolean, values: ReturnValues): boolean =>
    values.lines.some(({ isChosen }) => isChosen);
  return (
    <fieldset className="grid min-w-0 gap-2">
      <legend className="mb-1.5 text-sm font-semibold">Parts to return</legend>
      {lines.map(({ lineId, isChosen }, index) => {
        const most = returnable.find((each) => each.lineId === lineId)?.quantity ?? 0;
        const validate = (typed: string): true | string =>
          (/^\d+$/.test(typed.trim()) && Number(typed) >= 1 && Number(typed) <= most) || `Enter 1 to ${most}`;
        return (
          <div
            key={lineId}
            className="flex items-center gap-3 rounded border border-steel-300 px-4 py-2 has-checked:border-ink"
          >
            <Checkbox data-autofocus {...form.register(`lines.${index}.isChosen`, { validate: anyChosen })}>
              {order.lines.find(({ _id }) => _id === lineId)?.name}
            </Checkbox>
            {isChosen && most > 1 && (
              <div className="w-24 shrink-0">
                <Field
                  label="Quantity"
                  inputMode="numeric"
                  {...bind({ form, name: `lines.${index}.quantity` }, { validate })}
                />
              </div>
            )}
          </div>
        );
      })}
      <ErrorText>{isNoneChosen && 'Choose at least one part'}</ErrorText>
    </fieldset>
  );
}

function optionsOf(labels: Record<string, string>): ReactElement[] {
  return Object.entries(labels).map(([value, label]) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));
}

/** As a component of its own it is registered after the parts, so the first error on the screen gets the focus. */
function ReasonField({ form }: { form: Form }): ReactElement {
  return (
    <Select label="Reason" {...bind({ form, name: 'reason' }, { required: 'Choose a reason' })}>
      <option value="">Choose…</option>
      {optionsOf(RETURN_REASONS)}
    </Select>
  );
}

export function ReturnForm({ order, returnable, calls, onClose }: Props): ReactElement {
  const form = useForm({ defaultValues: returnValues(order, returnable) });
  const reason = useWatch({ control: form.control, name: 'reason' });
  const [send] = useState(() => onceSender('own return'));
  const ask = useMutation(
    {
      mutationFn: (values: ReturnValues) =>
        send([order._id], (headers) =>
          calls.api(`/order/${order._id}/returns`, { method: 'POST', body: returnRequest(values), headers }),
        ),
      onSuccess: (sent) => {
        toast.success(successMessage('Return requested', sent));
        onClose();
      },
      onSettled: calls.reload,
    },
    getQueryClient(),
  );

  return (
    <Dialog title="Return parts" onClose={onClose}>
      <form noValidate onSubmit={form.handleSubmit((values) => ask.mutate(values))} className="grid gap-4">
        <PartChoices form={form} order={order} returnable={returnable} />
        <ReasonField form={form} />
        {reason === 'did_not_fit' && <BikeFields form={form} />}
        <Select label="What would you like?" {...form.register('wish')}>
          {optionsOf(RETURN_WISHES)}
        </Select>
        <TextArea
          label="Tell us more (optional)"
          hint="What is wrong, or which part you would like instead."
          rows={2}
          maxLength={LIMITS.comment}
          {...form.register('comment')}
        />
        <ErrorText>{ask.error?.message}</ErrorText>
        <Button type="submit" loading={ask.isPending}>
          Ask for a return
        </Button>
      </form>
    </Dialog>
  );
}
