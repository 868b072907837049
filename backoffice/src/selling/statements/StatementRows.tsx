import { formatCount, formatDay } from '@motorcycle-parts/shared/platform/locale/locale';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import { pdfPath } from '@motorcycle-parts/shared/selling/invoices/invoice-wording';
import type {
  OpenInvoice,
  Statement,
  StatementEntry,
} from '@motorcycle-parts/shared/selling/statements/statement-schemas';
import {
  cutShortWords,
  daysWords,
  entryDetail,
  entryTitle,
} from '@motorcycle-parts/shared/selling/statements/statement-wording';
import DownloadIcon from '@mui/icons-material/FileDownloadOutlined';
import { Box, Button, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { useState } from 'react';
import { Link } from 'react-admin';
import { useCan } from '../../people/roles/Can.tsx';
import { DownloadButton } from '../../platform/actions/ActionButton.tsx';
import { ICON_BUTTON } from '../../platform/actions/RecordButtons.tsx';
import type { Entry } from '../../platform/display/Entries.tsx';
import { Entries } from '../../platform/display/Entries.tsx';
import { Facts } from '../../platform/display/Facts.tsx';
import { Badge, Detail } from '../../platform/display/Text.tsx';
import { ReverseButton } from './AccountButtons.tsx';

const FIRST_ROWS = 8;

type Props = { statement: Statement };

function FirstRows<Item>({
  label,
  items,
  entry,
}: {
  label: string;
  items: Item[];
  entry: (item: Item) => Entry;
}): ReactElement {
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? items : items.slice(0, FIRST_ROWS);
  return (
    <>
      <Entries label={label} items={shown} entry={entry} />
      {shown.length < items.length && (
        <Button size="small" sx={{ alignSelf: 'flex-start' }} onClick={() => setShowsAll(true)}>
          Show all {formatCount(items.length)}
        </Button>
      )}
    </>
  );
}

type Document = Pick<OpenInvoice, 'orderId' | 'number'>;

function linkTo({ orderId, number }: Document, words: string): ReactElement {
  return <Link to={`/orders/${orderId}/invoices/${encodeURIComponent(number)}`}>{words}</Link>;
}

function pdfButton({ orderId, number }: Document): ReactElement {
  return (
    <DownloadButton
      {...ICON_BUTTON}
      startIcon={null}
      loadingPosition="center"
      label={<DownloadIcon fontSize="small" />}
      aria-label={`PDF of ${number}`}
      title="PDF"
      path={pdfPath(orderId, number)}
    />
  );
}

/** The end of a row: its amount, a word under that, and the place of its button. */
function figures(amount: string, below: string, button: ReactNode): ReactElement {
  return (
    <>
      <Box sx={{ textAlign: 'right', whiteSpace: 'nowrap' }}>
        <strong>{amount}</strong>
        <Detail>{below}</Detail>
      </Box>
      <Box sx={{ width: 36, flexShrink: 0 }}>{button}</Box>
    </>
  );
}

export function OpenInvoices({ statement }: Props): ReactElement {
  const money = (amount: number): string => formatMoney(amount, statement.currency);
  if (statement.openCount === 0) return <Typography color="textSecondary">No invoice is open.</Typography>;
  const cutShort = cutShortWords(statement).open;
  return (
    <>
      {cutShort && <Detail>{cutShort}</Detail>}
      <FirstRows
        label="Open invoices"
        items={statement.open}
        entry={(invoice) => ({
          key: invoice.number,
          title: (
            <>
              {linkTo(invoice, invoice.number)}{' '}
              {invoice.daysOverdue > 0 && (
                <Badge tone="bad">{`${daysWords(invoice.daysOverdue)} late`}</Badge>
              )}
            </>
          ),
          detail: `Due ${formatDay(invoice.dueOn)} · ${entryDetail(invoice)}`,
          aside: figures(
            money(invoice.open),
            invoice.open < invoice.total ? `of ${money(invoice.total)}` : '',
            pdfButton(invoice),
          ),
        })}
      />
    </>
  );
}

/** The newest first, so that a payment that was just recorded is in sight. */
export function PeriodEntries({ statement }: Props): ReactElement {
  const { from, to, opening, closing, entries, currency } = statement;
  const money = (amount: number): string => formatMoney(amount, currency);
  const mayReverse = useCan('trade.manage');
  const cutShort = cutShortWords(statement).entries;

  function row(entry: StatementEntry): Entry {
    const detail = `${formatDay(entry.date)} · ${entryDetail(entry)}`;
    const [amount, balance] = [money(entry.amount), `Balance ${money(entry.balance)}`];
    if ('number' in entry)
      return {
        key: entry.number,
        title: linkTo(entry, entryTitle(entry)),
        detail,
        aside: figures(amount, balance, pdfButton(entry)),
      };
    const isReversible = mayReverse && entry.kind !== 'reversal' && !entry.reversed;
    const reverse = isReversible && <ReverseButton entry={entry} currency={currency} />;
    return {
      key: entry.paymentId,
      title: entryTitle(entry),
      detail,
      aside: figures(amount, balance, reverse),
    };
  }

  return (
    <>
      <Facts
        facts={{
          [`Opening balance, ${formatDay(from)}`]: money(opening),
          [`Closing balance, ${formatDay(to)}`]: money(closing),
        }}
      />
      {cutShort && <Detail>{cutShort}</Detail>}
      {entries.length === 0 && <Typography color="textSecondary">This period has no entries.</Typography>}
      <FirstRows label="Entries" items={entries.toReversed()} entry={row} />
    </>
  );
}
