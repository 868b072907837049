import { COUNTRIES } from '@motorcycle-parts/shared/platform/places/countries';
import { addressLines } from '@motorcycle-parts/shared/selling/delivery/address-lines';
import { type TradeAccount, termsChangeSchema } from '@motorcycle-parts/shared/selling/trade/trade-schemas';
import { Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { Can } from '../../people/roles/Can.tsx';
import { DialogButton } from '../../platform/actions/DialogButton.tsx';
import { Detail } from '../../platform/display/Text.tsx';
import { FormDialog } from '../../platform/forms/FormDialog.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { AddressInputs } from '../delivery/AddressInputs.tsx';
import { termsPath } from './TermsDialog.tsx';

type Props = { account: TradeAccount };

const ANYWHERE = [...COUNTRIES];

function AddressDialog({ account }: Props): ReactElement {
  const { country } = useShop().seller;
  const name = account.trade?.company || account.name;
  const blank = { name, line1: '', line2: '', city: '', region: '', postalCode: '', country };
  return (
    <FormDialog
      wide
      title="Invoice address"
      submit="Save address"
      schema={termsChangeSchema}
      values={{ billingAddress: account.billingAddress ?? blank }}
      update={termsPath(account)}
      done="Address saved"
    >
      <Typography>
        It goes on the invoices of orders placed from here on, unless an order gives another.
      </Typography>
      <AddressInputs place="billingAddress" countries={ANYWHERE} />
    </FormDialog>
  );
}

export function InvoiceAddress({ account }: Props): ReactElement {
  const { billingAddress } = account;
  return (
    <div>
      <Detail>Invoice address</Detail>
      <Typography variant="body2" sx={{ mb: 1, whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>
        {billingAddress
          ? addressLines(billingAddress).join('\n')
          : 'None, so the invoice of a collected order has no address. A full VAT invoice needs one.'}
      </Typography>
      <Can permission="trade.manage">
        <DialogButton
          size="small"
          label={billingAddress ? 'Change address' : 'Add the address'}
          opens={<AddressDialog account={account} />}
        />
      </Can>
    </div>
  );
}
