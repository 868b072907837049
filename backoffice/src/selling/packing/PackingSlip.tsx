import { sellerName } from '@motorcycle-parts/shared/people/seller/seller-settings';
import { counted } from '@motorcycle-parts/shared/platform/locale/locale';
import { sum } from '@motorcycle-parts/shared/platform/money/share';
import { addressLines } from '@motorcycle-parts/shared/selling/delivery/address-lines';
import type { Order } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import type { Packable } from '@motorcycle-parts/shared/selling/orders/parcel-schemas';
import {
  type Content,
  contentsOf,
  describeContents,
  stillToSend,
} from '@motorcycle-parts/shared/selling/shipments/parcel-contents';
import { Box, Typography } from '@mui/material';
import { lazy, type ReactElement, type ReactNode } from 'react';
import { When } from '../../platform/display/figures.tsx';
import { Detail } from '../../platform/display/Text.tsx';
import { useShop, useWarehouse } from '../../platform/settings/use-shop.ts';
import { FitWarning } from '../lines/FitWarning.tsx';
import { Sheet } from '../sheets/Sheet.tsx';
import { TextLines } from '../sheets/TextLines.tsx';
import { CustomersNote } from './CustomersNote.tsx';

const Barcode = lazy(async () => ({ default: (await import('./Barcode.tsx')).Barcode }));

const quantityStyle = { width: 90, fontSize: '1.25rem', fontWeight: 600, whiteSpace: 'nowrap' };

interface Props {
  order: Order;
  contents: Content[];
  follows: Content[];
  trackingNumber?: string;
}

function ContentsTable({ contents }: { contents: Content[] }): ReactElement {
  return (
    <table>
      <thead>
        <tr>
          <th>Quantity</th>
          <th>Part</th>
          <th>SKU</th>
        </tr>
      </thead>
      <tbody>
        {contents.map(({ line, quantity }) => (
          <tr key={line._id}>
            <Box component="td" sx={quantityStyle}>
              {quantity}
            </Box>
            <td>{line.name}</td>
            <Box component="td" sx={{ minWidth: 96 }}>
              {line.sku}
            </Box>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** What is in a parcel and what follows. It goes to the customer, so it has neither prices nor bins. */
export function PackingSlip({ order, contents, follows, trackingNumber = '' }: Props): ReactElement {
  const { seller, appearance } = useShop();
  const hasBarcode = useWarehouse();
  const { address, name } = order.delivery;
  const units = sum(contents, ({ quantity }) => quantity);
  const head = (
    <>
      <div>
        <Typography variant="h2">{sellerName({ seller, appearance })}</Typography>
        <TextLines lines={[seller.address, seller.phone, seller.email]} />
      </div>
      <div>
        <Typography variant="h2">Order #{order.number}</Typography>
        <When at={order.createdAt} />
        {order.reference && <TextLines lines={[`Your reference: ${order.reference}`]} />}
        {hasBarcode && (
          <Box sx={{ mt: 1, height: 44 }}>
            <Barcode value={String(order.number)} />
          </Box>
        )}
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
      <ContentsTable contents={contents} />
      {counted(units, 'unit')} {follows.length > 0 ? 'in this parcel' : 'in all'}
      {follows.length > 0 && (
        <Box sx={{ mt: 3, breakInside: 'avoid' }}>
          <Typography variant="h2">To follow</Typography>
          <TextLines lines={follows.map((each) => describeContents([each]))} />
        </Box>
      )}
    </Sheet>
  );
}

export function NextSlip({ order }: { order: Packable }): ReactElement {
  const { lines } = order.parcel;
  return (
    <PackingSlip order={order} contents={contentsOf(order, lines)} follows={stillToSend(order, lines)} />
  );
}

export function Slips({ orders }: { orders: Packable[] }): ReactNode {
  return orders.map((order) => <NextSlip key={order._id} order={order} />);
}
