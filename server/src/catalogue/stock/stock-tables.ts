import type { StockReason } from '@motorcycle-parts/shared/catalogue/stock/stock-reasons';
import type { Generated } from 'kysely';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    /** A part's changes add up to its `on_hand` and `reserved`. */
    stock_movements: {
      id: Generated<number>;
      part_id: number;
      on_hand_change: number;
      reserved_change: number;
      reason: StockReason;
      note: string;
      order_id: number | null;
      actor_id: number | null;
      created_at: string;
    };
  }
}
