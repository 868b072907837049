import type { ShopResource } from '../../people/roles/resource.tsx';
import { LowStockList } from './LowStockList.tsx';

export const lowStockResource: ShopResource = {
  name: 'low-stock',
  path: 'stock/low',
  list: LowStockList,
  access: { list: 'stock.keep' },
};
