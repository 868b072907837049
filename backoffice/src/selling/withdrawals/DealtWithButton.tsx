import type { Withdrawal } from '@motorcycle-parts/shared/selling/withdrawals/withdrawal-schemas';
import type { ReactElement } from 'react';
import { Can } from '../../people/roles/Can.tsx';
import { ActionButton } from '../../platform/actions/ActionButton.tsx';

const QUESTION = {
  title: 'Have you dealt with this withdrawal?',
  content: 'It leaves your open withdrawals. No money moves, and the customer is not mailed.',
  confirm: 'Dealt with',
};

export function DealtWithButton({ withdrawal }: { withdrawal: Withdrawal }): ReactElement {
  return (
    <Can permission="orders.refund">
      <ActionButton
        label="Dealt with"
        size="small"
        create={`withdrawals/${withdrawal._id}/resolve`}
        done="Withdrawal marked as dealt with"
        ask={QUESTION}
      />
    </Can>
  );
}
