import type { Invoice } from '@motorcycle-parts/shared/selling/invoices/invoice-schemas';
import { invoiceWording } from '@motorcycle-parts/shared/selling/invoices/invoice-wording';
import type { ReactElement } from 'react';
import { useShopInfo } from '../../platform/settings/use-shop-info.ts';
import { Sum, Sums } from '../pricing/Sums.tsx';
import { InvoiceRows } from './InvoiceRows.tsx';

function Party({ heading, name, lines }: { heading: string; name: string; lines: string[] }): ReactElement {
  return (
    <div className="wrap-anywhere">
      <h3 className="eyebrow mb-1.5 text-steel-700">{heading}</h3>
      <p className="font-semibold">{name}</p>
      <p className="whitespace-pre-line">{lines.join('\n')}</p>
    </div>
  );
}

function Letterhead(): ReactElement {
  const { name, logo } = useShopInfo().data?.appearance ?? {};
  if (!logo) return <p className="title h-7 text-2xl text-accent">{name}</p>;
  return (
    <img
      src={logo}
      alt={name}
      className="h-16 max-w-60 rounded bg-bar object-contain p-2 [print-color-adjust:exact]"
    />
  );
}

export function InvoiceSheet({ invoice }: { invoice: Invoice }): ReactElement {
  const { title, facts, parties, columns, sums, total, reasons, terms } = invoiceWording(invoice);

  return (
    <article
      aria-label={title}
      className="grid grid-cols-1 gap-8 rounded-lg border-steel-100 not-print:border not-print:p-4 sm:not-print:p-12 print:block print:space-y-8 print:text-sm"
    >
      <div className="flex flex-wrap items-start justify-between gap-6 border-b-4 border-mark pb-6">
        <div className="grid justify-items-start gap-4">
          <Letterhead />
          <h2 className="headline text-5xl">{title}</h2>
        </div>
        <dl>
          {Object.entries(facts).map(([label, value]) => (
            <div key={label} className="flex justify-between gap-8">
              <dt className="text-steel-700">{label}</dt>
              <dd className="font-semibold">{value}</dd>
            </div>
          ))}
        </dl>
      </div>
      <div className="grid auto-cols-fr gap-6 sm:grid-flow-col print:grid-flow-col">
        {parties.map((party) => (
          <Party key={party.heading} {...party} />
        ))}
      </div>
      <InvoiceRows invoice={invoice} columns={columns} />
      <div className="ml-auto w-full break-inside-avoid sm:w-80 print:w-80">
        <Sums>
          {Object.entries(sums).map(([label, amount]) => (
            <Sum key={label} label={label}>
              {amount}
            </Sum>
          ))}
          <Sum label={total.label} strong>
            {total.amount}
          </Sum>
        </Sums>
      </div>
      <div className="break-inside-avoid text-sm text-steel-700">
        {reasons.map((reason) => (
          <p key={reason} className="mb-1 text-ink wrap-anywhere">
            {reason}
          </p>
        ))}
        <p>{terms}</p>
      </div>
    </article>
  );
}
