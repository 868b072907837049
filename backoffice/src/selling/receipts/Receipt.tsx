import { formatCount, formatDay, formatMoment } from '@motorcycle-parts/shared/platform/locale/locale';
import { formatMinor, formatMoney, toMinor } from '@motorcycle-parts/shared/platform/money/money';
import { type Invoice, taxesOf } from '@motorcycle-parts/shared/selling/invoices/invoice-schemas';
import { Box, GlobalStyles } from '@mui/material';
import type { ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { useShop } from '../../platform/settings/use-shop.ts';
import { paidBy } from '../payments/paid-by.ts';
import type { ReceiptFacts } from './use-receipt.ts';

// A printer for 80 mm rolls prints 72 mm of them, and only in black.
const style = {
  width: '72mm',
  maxWidth: '100%',
  mx: 'auto',
  py: '3mm',
  color: 'black',
  fontSize: '9pt',
  lineHeight: 1.35,
  overflowWrap: 'anywhere',
  '& > * + *': { mt: '2mm', pt: '2mm', borderTop: '1px dashed' },
  '& header, & footer': { textAlign: 'center', whiteSpace: 'pre-line' },
  '& h2': { m: 0, font: 'inherit', fontSize: '12pt', fontWeight: 700 },
  '& p': { m: 0, display: 'flex', justifyContent: 'space-between', gap: '3mm' },
  '& p > span:last-of-type': { textAlign: 'right', flexShrink: 0, maxWidth: '70%' },
  '& .total': { fontSize: '12pt', fontWeight: 700 },
  '& .item': { breakInside: 'avoid' },
  '& .item + .item': { mt: '1mm' },
  '& table': { width: '100%', borderSpacing: 0, textAlign: 'right' },
  '& th, & td': { p: 0, fontWeight: 400, '&:first-of-type': { textAlign: 'left' } },
};

function Pair({
  label,
  value,
  isTotal,
}: {
  label: string;
  value?: string | null | false;
  isTotal?: boolean;
}): ReactElement | null {
  if (!value) return null;
  return (
    <p className={isTotal ? 'total' : undefined}>
      <span>{label}</span>
      <span>{value}</span>
    </p>
  );
}

function Item({ row, invoice }: { row: Invoice['rows'][number]; invoice: Invoice }): ReactElement {
  const { currency, taxIncluded } = invoice;
  const listed = toMinor(row.price, currency) * row.quantity;
  const off = listed - toMinor(taxIncluded ? row.total : row.net, currency);
  const rate = taxesOf(invoice).length > 1 ? `, tax ${formatCount(row.taxRate ?? 0)}%` : '';
  return (
    <div className="item">
      <strong>{row.name}</strong> {row.sku}
      <Pair
        label={`${row.quantity} × ${formatMoney(row.price, currency)}${rate}`}
        value={formatMinor(listed, currency)}
      />
      <Pair label="Coupon" value={off > 0 && formatMinor(-off, currency)} />
    </div>
  );
}

function Taxes({ invoice }: { invoice: Invoice }): ReactElement {
  return (
    <div>
      <table>
        <thead>
          <tr>
            <th>Tax rate</th>
            <th>Before tax</th>
            <th>Tax</th>
          </tr>
        </thead>
        <tbody>
          {taxesOf(invoice).map(({ rate, net, tax }) => (
            <tr key={rate}>
              <td>{formatCount(rate)}%</td>
              <td>{formatMoney(net, invoice.currency)}</td>
              <td>{formatMoney(tax, invoice.currency)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function Receipt({ order: { payment, shipments }, invoice }: ReceiptFacts): ReactElement {
  const { timeZone } = useShop();
  const { seller, buyer, currency, total, tax, dueOn } = invoice;
  const money = (amount: number): string => formatMoney(amount, currency);
  const at = dueOn ? shipments[0]?.at : payment?.at;
  const rows = invoice.rows.map((row, position) => ({ row, position }));
  const { tendered } = payment ?? {};
  return (
    <Box component="article" aria-label="Receipt" sx={style}>
      <header>
        <h2>{seller.name}</h2>
        {[...seller.address, seller.phone, seller.taxNumber && `Tax number ${seller.taxNumber}`]
          .filter(Boolean)
          .join('\n')}
      </header>
      <div>
        <Pair label="Date" value={at ? formatMoment(at, timeZone) : formatDay(invoice.date)} />
        <Pair label="Invoice" value={invoice.number} />
        <Pair label="Order" value={`#${invoice.orderNumber}`} />
        <Pair label="Customer" value={buyer.company || (dueOn && buyer.name)} />
        <Pair label="Tax number" value={buyer.taxNumber} />
        <Pair label="Your reference" value={invoice.reference} />
      </div>
      <div>
        {rows.map(({ row, position }) => (
          <Item key={position} row={row} invoice={invoice} />
        ))}
      </div>
      <div>
        <Pair label="Tax" value={!invoice.taxIncluded && tax > 0 && money(tax)} />
        <Pair isTotal label="Total" value={money(total)} />
        {dueOn && <Pair label="On account, due" value={formatDay(dueOn)} />}
        {payment && <Pair label={paidBy(payment)} value={money(tendered ?? payment.amount)} />}
        {tendered !== undefined && (
          <Pair
            label="Change"
            value={formatMinor(toMinor(tendered, currency) - toMinor(total, currency), currency)}
          />
        )}
      </div>
      {tax > 0 && <Taxes invoice={invoice} />}
      <footer>
        {[invoice.noTaxReason, 'Thank you. Please keep this receipt.'].filter(Boolean).join('\n')}
      </footer>
    </Box>
  );
}

const ROLL = {
  '@page': { margin: 0 },
  '@media print': {
    'body > :not(#roll)': { display: 'none !important' },
    'html body': { background: 'none' },
  },
};

/** While this is mounted, printing gives the receipt and nothing else. */
export function OnRoll(facts: ReceiptFacts): ReactElement {
  return createPortal(
    <Box id="roll" sx={{ display: 'none', displayPrint: 'block' }}>
      <GlobalStyles styles={ROLL} />
      <Receipt {...facts} />
    </Box>,
    document.body,
  );
}
