import { Navigate } from 'react-router-dom';
import type { ShopResource } from '../../people/roles/resource.tsx';
import { ReturnList } from './ReturnList.tsx';
import { ReturnShow } from './ReturnShow.tsx';
import { usesReturns } from './uses-returns.ts';

export const returnResource: ShopResource = {
  name: 'returns',
  label: 'Returns',
  isInUse: usesReturns,
  list: ReturnList,
  routes: { ':id': ReturnShow },
  access: { list: 'orders.handle' },
};

/** Mail that has been sent and bookmarks lead to this address. */
export const withdrawalResource: ShopResource = {
  name: 'withdrawals',
  list: () => <Navigate to="/returns" replace />,
  access: { list: 'orders.handle' },
};
