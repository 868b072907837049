import { sellerName } from '@motorcycle-parts/shared/people/seller/seller-settings';
import { sum } from '@motorcycle-parts/shared/platform/money/share';
import { addressLines } from '@motorcycle-parts/shared/selling/delivery/address-lines';
import type { Order } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { Box, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { counted, When } from '../../platform/display/figures.tsx';
import { Detail } from '../../platform/display/Text.tsx';
import { Page } from '../../platform/layout/Page.tsx';
import { Notice } from '../../platform/layout/States.tsx';
import { ShowRecord } from '../../platform/records/RecordPage.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { FitWarning } from '../lines/FitWarning.tsx';
import { linesLeft } from '../lines/lines-left.ts';
import { PrintButton, Sheet, TextLines } from '../sheets/Sheet.tsx';
import { CustomersNote } from './CustomersNote.tsx';

const quantityStyle = { width: 90, fontSize: '1.25rem', fontWeight: 600, whiteSpace: 'nowrap' };

/** What is still to go out, without prices. */
export function PackingSlip({ order }: { order: Order }): ReactElement {
  const { seller, appearance } = useShop();
  const { address, name, trackingNumber } = order.delivery;
  const lines = linesLeft(order);
  const units = sum(lines, ({ left }) => left);
  const head = (
    <>
      <div>
        <Typography variant="h2">{sellerName({ seller, appearance })}</Typography>
        <TextLines lines={[seller.address, seller.phone, seller.email]} />
      </div>
      <div>
        <Typography variant="h2">Order #{order.number}</Typography>
        <When at={order.createdAt} />
      </div>
      <div>
        <Detail>{address ? 'Deliver to' : 'For'}</Detail>
        <TextLines lines={[...(address ? addressLines(address) : [order.custName]), order.phone]} />
      </div>
      <div>
        <Detail>Delivery</Detail>
        <TextLines lines={[name, trackingNumber]} />
      </div>
    </>
  );
  return (
    <Sheet name={`Packing slip of order #${order.number}`} head={head}>
      <FitWarning order={order} />
      <CustomersNote order={order} />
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
              <Box component="td" sx={quantityStyle}>
                {line.left}
              </Box>
              <td>{line.name}</td>
              <td>{line.sku}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {counted(units, 'unit')} in all
    </Sheet>
  );
}

function slipPage(order: Order): ReactElement {
  const isCancelled = order.fulfilmentStatus === 'cancelled';
  const parent = { to: `/orders/${order._id}`, label: `Order #${order.number}` };
  return (
    <Page isSheet title="Packing slip" parent={parent} actions={!isCancelled && <PrintButton />}>
      {isCancelled ? (
        <Notice title="Nothing to pack" text="This order is cancelled." />
      ) : (
        <PackingSlip order={order} />
      )}
    </Page>
  );
}

export function PackingSlipPage(): ReactElement {
  return <ShowRecord waiting={{ title: 'Packing slip' }}>{slipPage}</ShowRecord>;
}
