import type { TradeTerms } from '@motorcycle-parts/shared/people/users/user-schemas';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import { addressLines } from '@motorcycle-parts/shared/selling/delivery/address-lines';
import type { Standing } from '@motorcycle-parts/shared/selling/trade/trade-schemas';
import { describeTerms } from '@motorcycle-parts/shared/selling/trade/trade-wording';
import type { ReactElement, ReactNode } from 'react';
import { Facts } from '../../platform/ui/Facts.tsx';
import { Panel } from '../../platform/ui/Panel.tsx';
import { Sum, Sums } from '../pricing/Sums.tsx';

export const STOPPED = 'Your account is stopped, so nothing can be ordered on it. Please contact the shop.';

interface Props {
  trade: TradeTerms;
  standing: Standing;
  /** What she can choose herself. */
  children?: ReactNode;
}

function Credit({ trade, standing: { credit, currency, stopped } }: Props): ReactElement {
  const money = (amount: number): string => formatMoney(amount, currency);
  return (
    <Panel title="Your credit">
      <Sums>
        <Sum label="Credit limit">{money(trade.creditLimit)}</Sum>
        <Sum label={credit.balance < 0 ? 'Paid ahead' : 'Invoiced and unpaid'}>
          {money(Math.abs(credit.balance))}
        </Sum>
        <Sum label="Ordered, not yet invoiced">{money(credit.onOrder)}</Sum>
        <Sum label="Available" strong>
          {stopped ? 'Stopped' : money(credit.available)}
        </Sum>
      </Sums>
    </Panel>
  );
}

export function YourTerms({ trade, standing, children }: Props): ReactElement {
  const { company, vatNumber, vatChecked, priceGroupId, creditLimit, termsDays } = trade;
  const facts = {
    Company: company,
    'VAT number': vatNumber && `${vatNumber}${vatChecked ? ' (checked)' : ''}`,
    'Invoices to': standing.billingAddress ? addressLines(standing.billingAddress).join(', ') : '',
    Prices: priceGroupId ? 'Your trade prices show whenever you are logged in' : 'Our usual prices',
    Payment:
      creditLimit > 0 ? `On account. Each invoice is due ${describeTerms(termsDays)}` : 'With each order',
  };
  return (
    <div className="grid gap-6 md:auto-cols-fr md:grid-flow-col">
      {creditLimit > 0 && <Credit trade={trade} standing={standing} />}
      <Panel title="Your terms">
        <Facts facts={facts} />
        {children}
      </Panel>
    </div>
  );
}
