import { api, apiResponse, isRefusal } from '@motorcycle-parts/shared/platform/api/client';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import { addressLines } from '@motorcycle-parts/shared/selling/delivery/address-lines';
import type { SalesQuote } from '@motorcycle-parts/shared/selling/quotes/sales-quote-schemas';
import { describeLineWait } from '@motorcycle-parts/shared/selling/quotes/sales-quote-words';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { PartPicture } from '../../catalogue/images/PartPicture.tsx';
import { DownloadButton } from '../../platform/api/DownloadButton.tsx';
import { getQueryClient } from '../../platform/api/query-client.ts';
import { buttonClass } from '../../platform/ui/Button.tsx';
import { Panel } from '../../platform/ui/Panel.tsx';
import { Awaited, Empty } from '../../platform/ui/States.tsx';
import { Totals } from '../pricing/Totals.tsx';
import { WaitNote } from '../waiting/WaitNote.tsx';
import { OrderQuote } from './OrderQuote.tsx';
import { SalesQuoteCard } from './SalesQuoteCard.tsx';

function Offer({ quote }: { quote: SalesQuote }): ReactElement {
  const money = (amount: number): string => formatMoney(amount, quote.currency);
  return (
    <SalesQuoteCard quote={quote}>
      <div className="grid gap-4 wrap-anywhere">
        <p className="text-steel-700">For {quote.company || quote.custName}</p>
        {quote.note && <p className="border-l-4 border-racing pl-3 whitespace-pre-line">{quote.note}</p>}
        <ul className="grid gap-4">
          {quote.lines.map((line) => (
            <li key={line._id} className="flex items-start gap-4">
              <div className="w-16 shrink-0 sm:w-20">
                {line.partId && <PartPicture img={line.img} sizes="80px" />}
              </div>
              <div className="grow">
                <p className="font-semibold">{line.name}</p>
                <p className="text-sm text-steel-700 empty:hidden">{line.sku}</p>
                <p className="flex flex-wrap justify-between gap-x-4">
                  <span className="text-steel-700">
                    {line.quantity} × {money(line.price)}
                  </span>
                  <span className="ml-auto">{money(line.total)}</span>
                </p>
                <WaitNote words={describeLineWait(line)} className="my-1" />
              </div>
            </li>
          ))}
        </ul>
      </div>
      <div className="border-t border-steel-100">
        <Totals of={{ ...quote, discount: 0 }} coupon={null} delivery={quote.delivery} label="Total" />
      </div>
    </SalesQuoteCard>
  );
}

interface Props {
  id: string;
  /** The secret of the quote's link. Without it, the session's token serves. */
  bearer?: string;
  /** The address of the shop's terms. May be empty. */
  terms: string;
}

export function SalesQuotePage({ id, bearer, terms }: Props): ReactElement {
  const path = `/quotes/${encodeURIComponent(id)}`;
  const {
    data: quote,
    error,
    refetch,
  } = useQuery(
    { queryKey: ['sales quotes', path, bearer], queryFn: () => api<SalesQuote>(path, { bearer }) },
    getQueryClient(),
  );

  if (error && isRefusal(error)) {
    const text =
      bearer === undefined
        ? 'It may have been made for another account.'
        : 'Open the whole link from our latest mail about it.';
    return (
      <Empty title="Quote not found" text={text}>
        <a href="/contact" className={buttonClass()}>
          Contact us
        </a>
      </Empty>
    );
  }
  if (!quote) return <Awaited title="The quote could not be loaded" error={error} retry={refetch} />;

  const { address, name } = quote.delivery;
  return (
    <div className="grid items-start gap-6 md:grid-cols-[minmax(0,3fr)_minmax(0,2fr)]">
      <Offer quote={quote} />
      <div className="grid gap-6">
        <Panel title={address ? 'Delivery' : 'Collection'}>
          <p className="font-semibold">{address ? name : 'At the shop'}</p>
          {address && (
            <p className="whitespace-pre-line text-steel-700 wrap-anywhere">
              {addressLines(address).join('\n')}
            </p>
          )}
        </Panel>
        <OrderQuote quote={quote} bearer={bearer} terms={terms} reload={refetch} />
        <DownloadButton
          look="quiet"
          fileName={`${quote.number}.pdf`}
          fetchFile={() => apiResponse(`${path}/pdf`, { bearer })}
        >
          Download PDF
        </DownloadButton>
      </div>
    </div>
  );
}
