import OrdersIcon from '@mui/icons-material/ReceiptLongOutlined';
import type { ShopResource } from '../../people/roles/resource.tsx';
import { bulkOrderMethods } from '../bulk-orders/bulk-order-provider.ts';
import { CounterOrderPage } from '../counter/CounterOrderPage.tsx';
import { deliveryMethods } from '../delivery/delivery-provider.ts';
import { InvoicePage } from '../invoices/InvoicePage.tsx';
import { invoiceMethods } from '../invoices/invoice-provider.ts';
import { PackingSlipPage } from '../packing/PackingSlip.tsx';
import { paymentMethods } from '../payments/payment-provider.ts';
import { refundMethods } from '../refunds/refund-provider.ts';
import { OrderList } from './OrderList.tsx';
import { OrderShow } from './OrderShow.tsx';
import { orderMethods } from './order-provider.ts';

export const orderResource: ShopResource = {
  name: 'orders',
  path: 'order',
  createPath: 'order/counter',
  methods: {
    ...orderMethods,
    ...deliveryMethods,
    ...paymentMethods,
    ...refundMethods,
    ...invoiceMethods,
    ...bulkOrderMethods,
  },
  label: 'Orders',
  icon: OrdersIcon,
  list: OrderList,
  create: CounterOrderPage,
  routes: { ':id': OrderShow, ':id/packing-slip': PackingSlipPage, ':id/invoices/:number': InvoicePage },
  access: { list: 'orders.handle', create: 'orders.enter', delete: 'orders.delete' },
};
