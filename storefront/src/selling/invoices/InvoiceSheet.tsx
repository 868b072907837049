import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import type { Invoice } from '@motorcycle-parts/shared/selling/invoices/invoice-schemas';
import type { ReactElement } from 'react';
import { formatDay } from '../../platform/ui/dates.ts';
import { Sum, Sums } from '../pricing/Sums.tsx';
import { InvoiceRows } from './InvoiceRows.tsx';

export const INVOICE_TITLES: Record<Invoice['kind'], string> = {
  invoice: 'Invoice',
  credit_note: 'Credit note',
};

function Party({ heading, name, lines }: { heading: string; name: string; lines: string[] }): ReactElement {
  return (
    <div className="wrap-anywhere">
      <h3 className="eyebrow mb-1.5 text-steel-700">{heading}</h3>
      <p className="font-semibold">{name}</p>
      <p className="whitespace-pre-line">{lines.filter(Boolean).join('\n')}</p>
    </div>
  );
}

export function InvoiceSheet({ invoice }: { invoice: Invoice }): ReactElement {
  const { kind, seller, buyer, currency } = invoice;
  const title = INVOICE_TITLES[kind];
  const money = (amount: number): string => formatMoney(amount, currency);
  const facts = Object.entries({
    [`${title} number`]: invoice.number,
    Date: formatDay(invoice.date),
    Order: `#${invoice.orderNumber}`,
    ...(invoice.credits && { 'Corrects invoice': invoice.credits }),
  });

  return (
    <article
      aria-label={title}
      className="grid grid-cols-1 gap-8 rounded-lg border-steel-100 not-print:border not-print:p-4 sm:not-print:p-12 print:block print:space-y-8 print:text-sm"
    >
      <div className="flex flex-wrap items-start justify-between gap-6 border-b-4 border-racing pb-6">
        <h2 className="headline text-5xl">{title}</h2>
        <dl>
          {facts.map(([label, value]) => (
            <div key={label} className="flex justify-between gap-8">
              <dt className="text-steel-700">{label}</dt>
              <dd className="font-semibold">{value}</dd>
            </div>
          ))}
        </dl>
      </div>
      <div className="grid gap-6 sm:grid-cols-2 print:grid-cols-2">
        <Party
          heading="From"
          name={seller.name}
          lines={[
            ...seller.address,
            seller.taxNumber && `Tax number ${seller.taxNumber}`,
            seller.email,
            seller.phone,
          ]}
        />
        <Party heading="To" name={buyer.name} lines={[...buyer.address, buyer.email]} />
      </div>
      <InvoiceRows invoice={invoice} />
      <div className="ml-auto w-full break-inside-avoid sm:w-80 print:w-80">
        <Sums>
          <Sum label="Total before tax">{money(invoice.net)}</Sum>
          <Sum label={`Tax at ${invoice.taxRate}%`}>{money(invoice.tax)}</Sum>
          <Sum label={kind === 'invoice' ? 'Total' : 'Total credited'} strong>
            {money(invoice.total)}
          </Sum>
        </Sums>
      </div>
      <div className="break-inside-avoid text-sm text-steel-700">
        {invoice.note && <p className="mb-1 text-ink wrap-anywhere">Reason: {invoice.note}</p>}
        <p>
          {kind === 'invoice' && 'Paid in full. '}Amounts are in {currency}.
          {invoice.taxRate > 0 && ` Unit prices ${invoice.taxIncluded ? 'include' : 'exclude'} tax.`}
        </p>
      </div>
    </article>
  );
}
