import type { ShopResource } from '../../people/roles/resource.tsx';
import { CounterOrderPage } from '../counter/CounterOrderPage.tsx';
import { EditOrderPage } from '../edits/EditOrderPage.tsx';
import { InvoicePage } from '../invoices/InvoicePage.tsx';
import { PackingSlipPage } from '../packing/PackingSlipPage.tsx';
import { ReceiptPage } from '../receipts/ReceiptPage.tsx';
import { OrderList } from './OrderList.tsx';
import { OrderShow } from './OrderShow.tsx';

export const orderResource: ShopResource = {
  name: 'orders',
  path: 'order',
  createPath: 'order/counter',
  label: 'Orders',
  list: OrderList,
  create: CounterOrderPage,
  routes: {
    ':id': OrderShow,
    ':id/edit': EditOrderPage,
    ':id/receipt': ReceiptPage,
    ':id/packing-slip': PackingSlipPage,
    ':id/invoices/:number': InvoicePage,
  },
  access: { list: 'orders.handle', create: 'orders.enter', delete: 'orders.delete' },
};
