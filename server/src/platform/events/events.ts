import type { Generated } from 'kysely';
import { insertRow } from '../database/prepared.ts';
import type { Transaction } from '../database/tables.ts';
import { now } from '../database/values.ts';

/** What each type of event says. A noun adds its own, named like `order.paid`, with `declare module`. */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be added to
export interface Events {}

export type ShopEvent<Type extends keyof Events = keyof Events> = {
  [Each in Type]: {
    type: Each;
    /** Null when the shop itself acts. */
    actorId: number | null;
    data: Events[Each];
  };
}[Type];

declare module '../database/tables.ts' {
  interface Tables {
    /** What has happened, in order. A row is never changed. */
    events: {
      id: Generated<number>;
      type: keyof Events;
      /** The id of the thing that the type begins with: for `order.paid`, the order's. */
      subject_id: number;
      /** JSON. */
      data: string;
      actor_id: number | null;
      created_at: string;
    };
  }
}

/** Stores the event in the transaction of its cause, so that there is never one without the other. */
export function storeEvent(trx: Transaction, subjectId: number, event: ShopEvent): Promise<void> {
  return insertRow(trx, 'events', {
    type: event.type,
    subject_id: subjectId,
    data: JSON.stringify(event.data),
    actor_id: event.actorId,
    created_at: now(),
  });
}
