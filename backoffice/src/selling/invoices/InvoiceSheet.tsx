import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import type { Invoice } from '@motorcycle-parts/shared/selling/invoices/invoice-schemas';
import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { Detail } from '../../platform/display/Detail.tsx';
import { Facts } from '../../platform/display/Facts.tsx';
import { formatDay } from '../../platform/display/When.tsx';
import { GrandTotal } from '../lines/Totals.tsx';
import { Sheet, TextLines } from '../sheets/Sheet.tsx';

export const INVOICE_TITLES: Record<Invoice['kind'], string> = {
  invoice: 'Invoice',
  credit_note: 'Credit note',
};

const tableStyle = {
  '&& tr > * + *': { textAlign: 'right', whiteSpace: 'nowrap' },
  '& td': { verticalAlign: 'top' },
  // A phone's screen has no room for these columns. Paper always has them.
  '& .detail': { '@media screen and (max-width: 599px)': { display: 'none' } },
};

function Party({ heading, name, lines }: { heading: string; name: string; lines: string[] }): ReactElement {
  return (
    <div>
      <Detail>{heading}</Detail>
      <strong>{name}</strong>
      <TextLines lines={lines} />
    </div>
  );
}

/** An invoice or credit note as it was issued, in the words of the customer's copy. */
export function InvoiceSheet({ invoice }: { invoice: Invoice }): ReactElement {
  const { kind, seller, buyer, currency, taxRate } = invoice;
  const title = INVOICE_TITLES[kind];
  const money = (amount: number): string => formatMoney(amount, currency);
  const taxNumber = seller.taxNumber && `Tax number ${seller.taxNumber}`;
  const rows = invoice.rows.map((row, position) => ({ ...row, position }));
  const head = (
    <>
      <Typography variant="h1" component="h2" sx={{ gridColumn: { xs: 'span 2', sm: 'auto' } }}>
        {title}
      </Typography>
      <Box sx={{ gridColumn: { xs: 'span 2', sm: 'auto' } }}>
        <Facts
          facts={{
            [`${title} number`]: invoice.number,
            Date: formatDay(invoice.date),
            Order: `#${invoice.orderNumber}`,
            'Corrects invoice': invoice.credits,
          }}
        />
      </Box>
      <Party
        heading="From"
        name={seller.name}
        lines={[...seller.address, taxNumber, seller.email, seller.phone]}
      />
      <Party heading="To" name={buyer.name} lines={[...buyer.address, buyer.email]} />
    </>
  );

  return (
    <Sheet name={title} head={head}>
      <Box component="table" sx={tableStyle}>
        <thead>
          <tr>
            <th>Description</th>
            <th>Qty</th>
            <th className="detail">Unit price</th>
            <th className="detail">Before tax</th>
            <th className="detail">Tax {taxRate}%</th>
            <th>Total</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.position}>
              <td>
                {row.name}
                <Detail>{row.sku}</Detail>
              </td>
              <td>{row.quantity}</td>
              <td className="detail">{money(row.price)}</td>
              <td className="detail">{money(row.net)}</td>
              <td className="detail">{money(row.tax)}</td>
              <td>{money(row.total)}</td>
            </tr>
          ))}
        </tbody>
      </Box>
      <Box sx={{ ml: 'auto', mb: 4, maxWidth: 320, breakInside: 'avoid' }}>
        <Facts
          facts={{
            'Total before tax': money(invoice.net),
            [`Tax at ${taxRate}%`]: money(invoice.tax),
            [kind === 'invoice' ? 'Total' : 'Total credited']: (
              <GrandTotal>{money(invoice.total)}</GrandTotal>
            ),
          }}
        />
      </Box>
      {invoice.note && <Typography variant="body2">Reason: {invoice.note}</Typography>}
      <Detail>
        {kind === 'invoice' && 'Paid in full. '}Amounts are in {currency}.
        {taxRate > 0 && ` Unit prices ${invoice.taxIncluded ? 'include' : 'exclude'} tax.`}
      </Detail>
    </Sheet>
  );
}
