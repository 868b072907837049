import {
  cancellingSchema,
  expectationSchema,
  type Purchase,
  type PurchaseLine,
} from '@motorcycle-parts/shared/buying/purchase-orders/purchase-schemas';
import { counted } from '@motorcycle-parts/shared/platform/locale/locale';
import { Button, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { BooleanInput, DateInput } from 'react-admin';
import { Link } from 'react-router-dom';
import { ActionButton } from '../../platform/actions/ActionButton.tsx';
import { DialogButton } from '../../platform/actions/DialogButton.tsx';
import { FormDialog } from '../../platform/forms/FormDialog.tsx';

/** Without a line, a step is about all that is still to come. */
type Props = { purchase: Purchase; line?: PurchaseLine };

export function MoveDate({ purchase, line }: Props): ReactElement {
  return (
    <FormDialog
      title="Move the date"
      submit="Move date"
      schema={expectationSchema}
      names={{ expectedOn: 'A date' }}
      values={{ expectedOn: (line ?? purchase).expectedOn, partId: line?.partId }}
      update={`purchase-orders/${purchase._id}/expected`}
      done="Date moved"
    >
      <Typography>
        For {line?.name ?? 'all that is still to come'}. Customers who wait are mailed if this delays their
        order.
      </Typography>
      <DateInput source="expectedOn" label="Expected on" />
    </FormDialog>
  );
}

export function CancelRest({ purchase, line }: Props): ReactElement {
  const { _id, units, supplierEmail, sentTo } = purchase;
  const what = counted((line ?? units).toCome, 'unit');
  return (
    <FormDialog
      title={`Cancel ${what}?`}
      submit={`Cancel ${what}`}
      schema={cancellingSchema}
      values={{ partId: line?.partId, tellSupplier: Boolean(supplierEmail && sentTo) }}
      create={`purchase-orders/${_id}/cancel`}
      done="Cancelled"
    >
      <Typography>
        What has not come of {line?.name ?? 'this order'} is no longer expected. Whatever is still needed goes
        back to “To order”.
      </Typography>
      {supplierEmail && (
        <BooleanInput
          source="tellSupplier"
          label="Tell the supplier"
          helperText={`By mail to ${supplierEmail}`}
        />
      )}
    </FormDialog>
  );
}

function DraftSteps({ purchase: { _id, supplierEmail } }: Props): ReactElement {
  const path = `purchase-orders/${_id}`;
  return (
    <>
      {supplierEmail && (
        <ActionButton
          variant="contained"
          label="Send to the supplier"
          create={`${path}/send`}
          done="Order placed"
        />
      )}
      <ActionButton
        variant={supplierEmail ? 'outlined' : 'contained'}
        label="Mark as ordered"
        create={`${path}/send`}
        data={{ byMail: false }}
        done="Marked as ordered. No mail was sent"
      />
      <Button component={Link} to={`/${path}/edit`}>
        Change
      </Button>
      <ActionButton
        label="Discard"
        create={`${path}/cancel`}
        ask={{
          title: 'Discard this draft?',
          content: 'Whatever is still needed goes back to “To order”.',
          confirm: 'Discard',
        }}
        done="Draft discarded"
      />
    </>
  );
}

export function PurchaseSteps({ purchase }: Props): ReactNode {
  const { _id, status, supplierEmail, mailIsOff, units } = purchase;
  if (status === 'draft') return <DraftSteps purchase={purchase} />;
  if (status !== 'sent') return null;
  return (
    <>
      <DialogButton label="Move the date" opens={<MoveDate purchase={purchase} />} />
      {supplierEmail && !mailIsOff && (
        <ActionButton
          label="Mail a copy"
          create={`purchase-orders/${_id}/send`}
          data={{ again: true }}
          ask={{
            title: 'Mail a copy?',
            content: `It goes to ${supplierEmail}, and says that it is a copy.`,
            confirm: 'Mail it',
          }}
          done="The copy is on its way"
        />
      )}
      <DialogButton
        label={units.received ? 'Cancel the rest' : 'Cancel the order'}
        opens={<CancelRest purchase={purchase} />}
      />
    </>
  );
}
