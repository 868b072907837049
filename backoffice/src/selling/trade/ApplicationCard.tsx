import { formatDate } from '@motorcycle-parts/shared/platform/locale/locale';
import { addressLines } from '@motorcycle-parts/shared/selling/delivery/address-lines';
import {
  applicationDeclineSchema,
  type TradeAccount,
} from '@motorcycle-parts/shared/selling/trade/trade-schemas';
import type { ReactElement, ReactNode } from 'react';
import { TextInput } from 'react-admin';
import { Can } from '../../people/roles/Can.tsx';
import { DialogButton } from '../../platform/actions/DialogButton.tsx';
import { Facts } from '../../platform/display/Facts.tsx';
import { FormDialog } from '../../platform/forms/FormDialog.tsx';
import { Panel, Section, Wrap } from '../../platform/layout/Section.tsx';
import { TextLines } from '../sheets/TextLines.tsx';
import { TermsDialog, termsPath } from './TermsDialog.tsx';

function Decline({ account }: { account: TradeAccount }): ReactElement {
  return (
    <FormDialog
      title={`Decline ${account.application?.company}`}
      submit="Decline and mail"
      schema={applicationDeclineSchema}
      values={{ reason: '' }}
      create={`${termsPath(account)}/decline`}
      done="Application declined"
    >
      <TextInput
        autoFocus
        multiline
        minRows={3}
        source="reason"
        label="Reason (optional)"
        helperText="The applicant sees it, and can apply again."
      />
    </FormDialog>
  );
}

export function ApplicationCard({ account }: { account: TradeAccount }): ReactNode {
  if (!account.application || account.application.status === 'approved') return null;
  const { status, company, phone, vatNumber, billingAddress, message, reason, createdAt } =
    account.application;
  const isPending = status === 'pending';
  return (
    <Section
      title={isPending ? 'Applies for a trade account' : 'Declined application'}
      hint={`Sent on ${formatDate(createdAt)}`}
    >
      <Facts
        facts={{
          Company: company,
          Address: billingAddress && addressLines({ ...billingAddress, name: '' }).join(', '),
          Phone: phone,
          'VAT number': vatNumber || 'None given',
          'Your reason': reason,
        }}
      />
      {message && (
        <Panel>
          <TextLines lines={[message]} />
        </Panel>
      )}
      <Can permission="trade.manage">
        <Wrap>
          <DialogButton
            variant={isPending ? 'contained' : 'outlined'}
            label={isPending ? 'Approve' : 'Approve after all'}
            opens={<TermsDialog account={account} />}
          />
          {isPending && <DialogButton label="Decline" opens={<Decline account={account} />} />}
        </Wrap>
      </Can>
    </Section>
  );
}
