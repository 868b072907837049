import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import { accountPaymentSchema } from '@motorcycle-parts/shared/selling/statements/account-payment-schemas';
import { settlementOf } from '@motorcycle-parts/shared/selling/statements/settlement';
import type { Statement } from '@motorcycle-parts/shared/selling/statements/statement-schemas';
import { entryDetail } from '@motorcycle-parts/shared/selling/statements/statement-wording';
import { Alert, Button, Stack, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { Entries } from '../../platform/display/Entries.tsx';
import { amountText } from '../../platform/display/figures.tsx';
import { Badge } from '../../platform/display/Text.tsx';
import { Wrap } from '../../platform/layout/Section.tsx';

type Props = { statement: Statement };

/** Fills in the sums that customers usually pay. */
export function UsualAmounts({ statement: { overdue, balance, currency } }: Props): ReactNode {
  const { setValue } = useFormContext();
  const amounts = Object.entries({ Overdue: overdue < balance ? overdue : 0, All: balance }).filter(
    ([, amount]) => amount > 0,
  );
  if (amounts.length === 0) return null;
  return (
    <Wrap>
      {amounts.map(([label, amount]) => (
        <Button
          key={label}
          size="small"
          onClick={() =>
            setValue('amount', amountText(amount, currency), { shouldDirty: true, shouldValidate: true })
          }
        >
          {label}: {formatMoney(amount, currency)}
        </Button>
      ))}
    </Wrap>
  );
}

function outcomeWords(balance: number, currency: string): string {
  if (balance === 0) return 'The account is then settled.';
  const amount = formatMoney(Math.abs(balance), currency);
  return balance > 0
    ? `${amount} is then left to pay.`
    : `The account is then ${amount} in credit, which goes towards the next invoice.`;
}

/** Shows what the amount in the surrounding form would settle. */
export function PaymentPreview({ statement }: Props): ReactElement {
  const { currency, entries } = statement;
  const values = useWatch();
  const amount = accountPaymentSchema.shape.amount.safeParse(values.amount).data;
  if (!amount) return <div role="status" />;

  const { invoices, balance } = settlementOf(statement, amount);
  const isRecorded = entries.some(
    (entry) =>
      entry.kind === 'payment' && !entry.reversed && entry.amount === -amount && entry.date === values.day,
  );
  return (
    <Stack role="status" spacing={1.5}>
      {isRecorded && (
        <Alert role="none" severity="warning">
          A payment of this amount is already recorded for that day.
        </Alert>
      )}
      <Typography sx={{ fontWeight: 600 }}>{outcomeWords(balance, currency)}</Typography>
      <Entries
        label="What it settles"
        items={invoices}
        entry={({ invoice, left }) => ({
          key: invoice.number,
          title: `${invoice.number} · ${formatMoney(invoice.open, currency)}`,
          detail: entryDetail(invoice),
          aside: left ? (
            <Badge tone="waiting">{`${formatMoney(left, currency)} left`}</Badge>
          ) : (
            <Badge tone="good">settled</Badge>
          ),
        })}
      />
    </Stack>
  );
}
