import { formatCount, formatDay } from '@motorcycle-parts/shared/platform/locale/locale';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import type { OpenInvoice, Statement } from '@motorcycle-parts/shared/selling/statements/statement-schemas';
import {
  cutShortWords,
  daysWords,
  entryDetail,
  entryTitle,
} from '@motorcycle-parts/shared/selling/statements/statement-wording';
import type { ReactElement } from 'react';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { Button } from '../../platform/ui/Button.tsx';
import { invoicePath } from '../orders/order-paths.ts';
import { PdfButton } from '../orders/PdfButton.tsx';

const FIRST_ROWS = 10;
const FIGURE = 'pl-4 text-right whitespace-nowrap';
const SMALL = 'block text-sm font-normal text-steel-700';

type Props = { statement: Statement };

interface Row {
  key: string;
  title: string;
  /** The invoice or credit note that the row leads to. */
  document?: Pick<OpenInvoice, 'orderId' | 'number'>;
  detail: string;
  date: string;
  badge?: string;
  amount: string;
  /** A second figure, which a phone shows under the first. */
  other: string;
}

interface TableProps {
  rows: Row[];
  headings: { date: string; amount: string; other: string };
  noun: string;
  cutShort: string;
}

function Rows({ rows, headings, noun, cutShort }: TableProps): ReactElement {
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? rows : rows.slice(0, FIRST_ROWS);
  return (
    <>
      <table className="w-full tabular-nums">
        <thead>
          <tr className="border-b border-ink text-left text-sm *:pb-2 *:font-semibold">
            <th className="pr-4 max-sm:hidden">{headings.date}</th>
            <th className="w-full">Description</th>
            <th className={FIGURE}>{headings.amount}</th>
            <th className={`${FIGURE} max-sm:hidden`}>{headings.other}</th>
            <th className="max-sm:hidden">
              <span className="sr-only">PDF</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {shown.map(({ key, title, document, detail, date, badge, amount, other }) => (
            <tr key={key} className="border-b border-steel-100 *:py-2.5">
              <td className="pr-4 whitespace-nowrap max-sm:hidden">{formatDay(date)}</td>
              <td className="wrap-anywhere">
                {document ? (
                  <Link to={invoicePath(document.orderId, document.number)} className="link mr-1">
                    {title}
                  </Link>
                ) : (
                  <span className="font-semibold">{title}</span>
                )}{' '}
                {badge && (
                  <span className="text-sm font-semibold whitespace-nowrap text-danger">{badge}</span>
                )}
                <span className={`${SMALL} sm:hidden`}>
                  {headings.date === 'Due' && 'Due '}
                  {formatDay(date)}
                </span>
                <span className={SMALL}>{detail}</span>
              </td>
              <td className={`${FIGURE} font-semibold`}>
                {amount}
                {other !== amount && (
                  <span className={`${SMALL} sm:hidden`}>
                    {headings.other} {other}
                  </span>
                )}
              </td>
              <td className={`${FIGURE} max-sm:hidden`}>{other}</td>
              <td className="pl-4 max-sm:hidden">{document && <PdfButton compact {...document} />}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {shown.length < rows.length ? (
        <Button look="quiet" small className="mt-4" onClick={() => setShowsAll(true)}>
          Show all {formatCount(rows.length)} {noun}
        </Button>
      ) : (
        cutShort && <p className={`mt-4 ${SMALL}`}>{cutShort}</p>
      )}
    </>
  );
}

export function OpenInvoices({ statement }: Props): ReactElement {
  const rows = statement.open.map((invoice) => ({
    key: invoice.number,
    title: invoice.number,
    document: invoice,
    detail: entryDetail(invoice),
    date: invoice.dueOn,
    badge: invoice.daysOverdue ? `${daysWords(invoice.daysOverdue)} late` : '',
    amount: formatMoney(invoice.open, statement.currency),
    other: formatMoney(invoice.total, statement.currency),
  }));
  return (
    <Rows
      rows={rows}
      headings={{ date: 'Due', amount: 'To pay', other: 'Total' }}
      noun="invoices"
      cutShort={cutShortWords(statement).open}
    />
  );
}

/** The newest first. */
export function PeriodEntries({ statement }: Props): ReactElement {
  if (statement.entries.length === 0) return <p className="text-steel-700">This period has no entries.</p>;
  const rows = statement.entries.map((entry) => ({
    ...('number' in entry ? { key: entry.number, document: entry } : { key: entry.paymentId }),
    title: entryTitle(entry),
    detail: entryDetail(entry),
    date: entry.date,
    amount: formatMoney(entry.amount, statement.currency),
    other: formatMoney(entry.balance, statement.currency),
  }));
  return (
    <Rows
      rows={rows.reverse()}
      headings={{ date: 'Date', amount: 'Amount', other: 'Balance' }}
      noun="entries"
      cutShort={cutShortWords(statement).entries}
    />
  );
}
