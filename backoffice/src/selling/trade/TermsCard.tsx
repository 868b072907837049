import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import type { TradeAccount } from '@motorcycle-parts/shared/selling/trade/trade-schemas';
import { Alert, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { Can } from '../../people/roles/Can.tsx';
import { ActionButton } from '../../platform/actions/ActionButton.tsx';
import { DialogButton } from '../../platform/actions/DialogButton.tsx';
import { Facts } from '../../platform/display/Facts.tsx';
import { Badge } from '../../platform/display/Text.tsx';
import { Section, Wrap } from '../../platform/layout/Section.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { InvoiceAddress } from './InvoiceAddress.tsx';
import { TermsDialog, termsPath } from './TermsDialog.tsx';

type Props = { account: TradeAccount };

export const STOP = {
  title: 'Stop this account?',
  content:
    'Nothing more can be ordered on it, and its open orders leave “To pack”. The customer can still order at trade prices by paying in advance, and is not mailed.',
  confirm: 'Stop account',
};

const END = {
  title: 'End these trade terms?',
  content:
    "The customer then pays the shop's prices, in advance, and is not mailed. Orders on account stay as they are, and what is owed stays owed.",
  confirm: 'End terms',
};

function StopButton({ account }: Props): ReactElement {
  const button = { size: 'small', update: termsPath(account), data: { stopped: !account.stopped } } as const;
  return account.stopped ? (
    <ActionButton {...button} label="Restart account" done="Account restarted" />
  ) : (
    <ActionButton {...button} label="Stop account" ask={STOP} done="Account stopped" />
  );
}

function factsOf({ trade, priceGroup, credit, currency, stopped }: TradeAccount): Record<string, ReactNode> {
  const money = (amount: number): string => formatMoney(amount, currency);
  const owed = {
    [credit.balance < 0 ? 'In credit' : 'Balance']: money(Math.abs(credit.balance)),
    'Not invoiced yet': credit.onOrder > 0 && money(credit.onOrder),
  };
  if (!trade) return owed;
  const { creditLimit, termsDays, vatNumber, vatChecked } = trade;
  return {
    'Price group': priceGroup ?? 'None',
    'VAT number': vatNumber && (
      <>
        {vatNumber}{' '}
        <Badge tone={vatChecked ? 'good' : 'neutral'}>{vatChecked ? 'checked' : 'unchecked'}</Badge>
      </>
    ),
    'Days to pay': creditLimit > 0 && termsDays,
    'Credit limit': creditLimit > 0 ? money(creditLimit) : 'None: pays in advance',
    ...owed,
    'Credit available': creditLimit > 0 && !stopped && <strong>{money(credit.available)}</strong>,
  };
}

export function TermsCard({ account }: Props): ReactNode {
  const { trade, hasAccount, stopped, credit, application } = account;
  const hasApplied = application !== null && application.status !== 'approved';
  const mayJoin = useShop().tradeAccounts && !hasApplied;
  if (!hasAccount && !stopped && !mayJoin) return null;
  return (
    <Section title="Trade terms">
      {stopped && (
        <Alert role="note" severity="error">
          <strong>The account is stopped.</strong> Nothing can be ordered on it, and its open orders wait.
        </Alert>
      )}
      {!trade && (
        <Typography variant="body2" color="textSecondary">
          {hasAccount ? 'They have ended.' : 'None.'} This customer pays the shop's prices, in advance.
        </Typography>
      )}
      {hasAccount && <Facts facts={factsOf(account)} />}
      <Can permission="trade.manage">
        <Wrap>
          {(trade || mayJoin) && (
            <DialogButton
              size="small"
              label={trade ? 'Change terms' : 'Give trade terms'}
              opens={<TermsDialog account={account} />}
            />
          )}
          {(stopped || Boolean(trade?.creditLimit) || credit.onOrder > 0) && <StopButton account={account} />}
          {trade && (
            <ActionButton
              size="small"
              label="End terms"
              remove={termsPath(account)}
              ask={END}
              done="Trade terms ended"
            />
          )}
        </Wrap>
      </Can>
      {trade && <InvoiceAddress account={account} />}
    </Section>
  );
}
