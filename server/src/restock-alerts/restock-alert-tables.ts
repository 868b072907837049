import type { Generated } from 'kysely';

export interface RestockAlertTables {
  /** A row is deleted as its mail is queued. */
  restock_alerts: { id: Generated<number>; part_id: number; email: string; created_at: string };
}
