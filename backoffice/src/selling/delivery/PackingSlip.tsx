import type { Seller } from '@motorcycle-parts/shared/people/seller/seller-settings';
import { sellerName } from '@motorcycle-parts/shared/people/seller/seller-settings';
import { sum } from '@motorcycle-parts/shared/platform/money/share';
import type { Order } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import PrintIcon from '@mui/icons-material/PrintOutlined';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Card from '@mui/material/Card';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { useRecord } from '../../platform/api/use-record.ts';
import { counted } from '../../platform/display/counted.ts';
import { Detail } from '../../platform/display/Detail.tsx';
import { When } from '../../platform/display/When.tsx';
import { Page } from '../../platform/layout/Page.tsx';
import { Notice, OutOfDate, Pending } from '../../platform/layout/States.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { FitWarning } from '../orders/FitWarning.tsx';
import { linesLeft } from '../orders/lines-left.ts';
import { AddressLines } from './AddressLines.tsx';

const sheet = {
  p: { xs: 2, sm: 5 },
  overflowWrap: 'anywhere',
  '@media print': { p: 0, border: 0, overflow: 'visible' },
  '& table': { width: '100%', borderCollapse: 'collapse', mb: 1.5 },
  '& tr': { breakInside: 'avoid' },
  '& th, & td': { py: 1.25, pr: 2, textAlign: 'left', borderBottom: 1, borderColor: 'divider' },
  '& th': { whiteSpace: 'nowrap', borderColor: 'text.primary' },
  '& td:first-of-type': { width: 90, fontSize: '1.25rem', fontWeight: 600, whiteSpace: 'nowrap' },
};

function Slip({ order, seller }: { order: Order; seller: Seller }): ReactElement {
  const { address, name, trackingNumber } = order.delivery;
  const lines = linesLeft(order);
  return (
    <Card sx={sheet}>
      <Box sx={{ display: 'grid', gridTemplateColumns: '1fr 1fr', gap: { xs: 2, sm: 4 }, mb: 4 }}>
        <div>
          <Typography variant="h2">{sellerName(seller)}</Typography>
          <Typography variant="body2" sx={{ whiteSpace: 'pre-line' }}>
            {[seller.address, seller.phone, seller.email].filter(Boolean).join('\n')}
          </Typography>
        </div>
        <div>
          <Typography variant="h2">Order #{order.number}</Typography>
          <When at={order.createdAt} />
        </div>
        <div>
          <Detail>{address ? 'Deliver to' : 'For'}</Detail>
          {address ? <AddressLines address={address} /> : <Typography>{order.custName}</Typography>}
          {order.phone}
        </div>
        <div>
          <Detail>Delivery</Detail>
          <Typography>{name}</Typography>
          {trackingNumber}
        </div>
      </Box>
      <table>
        <thead>
          <tr>
            <th>Quantity</th>
            <th>Part</th>
            <th>SKU</th>
          </tr>
        </thead>
        <tbody>
          {lines.map((line) => (
            <tr key={line._id}>
              <td>{line.left}</td>
              <td>{line.name}</td>
              <td>{line.sku}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {counted(
        sum(lines, ({ left }) => left),
        'unit',
      )}{' '}
      in all
    </Card>
  );
}

export function PackingSlip(): ReactElement {
  const query = useRecord<Order>('orders');
  const shop = useShop();
  const order = query.data;
  if (!order || !shop.data) {
    return (
      <Page title="Packing slip">
        <Pending query={order ? shop : query} />
      </Page>
    );
  }

  const cancelled = order.fulfilmentStatus === 'cancelled';
  return (
    <Page
      title="Packing slip"
      parent={{ to: `/orders/${order._id}`, label: `Order #${order.number}` }}
      actions={
        !cancelled && (
          <Button variant="contained" startIcon={<PrintIcon />} onClick={() => print()}>
            Print
          </Button>
        )
      }
    >
      <Box sx={{ maxWidth: 820, '@media print': { maxWidth: 'none' } }}>
        <OutOfDate query={query} />
        <FitWarning order={order} />
        {cancelled ? (
          <Notice title="Nothing to pack" text="This order is cancelled." />
        ) : (
          <Slip order={order} seller={shop.data.seller} />
        )}
      </Box>
    </Page>
  );
}
