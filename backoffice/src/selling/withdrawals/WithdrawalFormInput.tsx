import { WITHDRAW_PAGE } from '@motorcycle-parts/shared/selling/withdrawals/withdrawal-wording';
import type { ReactElement } from 'react';
import { BooleanInput } from 'react-admin';

export function WithdrawalFormInput(): ReactElement {
  return (
    <BooleanInput
      source="withdrawalForm"
      label="Let customers withdraw online"
      helperText={`Adds “${WITHDRAW_PAGE.label}” to the footer and to orders, and the 14 days' terms to an order's confirmation. The EU requires it if you sell to consumers there.`}
    />
  );
}
