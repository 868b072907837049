export const STOCK_REASONS = {
  opening: 'Opening stock',
  adjustment: 'Adjustment',
  ordered: 'Ordered',
  cancelled: 'Order cancelled',
  expired: 'Order expired',
  reinstated: 'Order reinstated',
  collected: 'Collected',
} as const;

export type StockReason = keyof typeof STOCK_REASONS;
