import type { NewReceipt, Receipt } from '@motorcycle-parts/shared/buying/receipts/receipt-schemas';
import { randomId } from '@motorcycle-parts/shared/platform/api/random-id';
import { checkAttempt } from '@motorcycle-parts/shared/platform/attempts/unanswered';
import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useDataProvider, useEvent, useNotify, useStore, useStoreContext } from 'react-admin';
import { useNavigate } from 'react-router-dom';
import type { Row } from '../../platform/api/data-provider.ts';
import { type Counted, leftAfter } from './count.ts';

/** It keeps its Idempotency-Key until its receipt has been seen, so no reload or second tab can receive it twice. */
interface Count {
  key: string;
  note: string;
  lines: Counted[];
}

const EMPTY: Count = { key: '', note: '', lines: [] };

export interface Counting extends Count {
  change(update: (count: Count) => Partial<Count>): void;
  /** Gives the id of the receipt. */
  save(receipt: NewReceipt): Promise<string>;
}

/** The unsaved count of a purchase order, or of a delivery without one. It is kept in this browser. */
export function useCounting(purchaseId?: string): Counting {
  const name = `count.${purchaseId ?? 'delivery'}`;
  const store = useStoreContext();
  const provider = useDataProvider();
  const notify = useNotify();
  const navigate = useNavigate();
  const [count] = useStore(name, EMPTY);
  const read = (): Count => store.getItem<Count>(name) ?? EMPTY;

  const change = useEvent((update: (before: Count) => Partial<Count>): void => {
    const before = read();
    store.setItem(name, { ...before, key: before.key || randomId(), ...update(before) });
  });

  async function settle(key: string, id: string): Promise<string> {
    const { data } = await provider.getOne<Row<Receipt>>('receipts', { id });
    if (read().key !== key) return id;
    const lines = leftAfter(read().lines, data.lines);
    if (lines.length) store.setItem(name, { key: randomId(), note: '', lines });
    else store.removeItem(name);
    return id;
  }

  async function findEarlier(): Promise<string | null> {
    const { key } = read();
    const earlier = key ? await checkAttempt({ key, form: name, subjects: [], sentAt: Date.now() }) : null;
    return earlier?.state === 'done' && earlier.id ? settle(key, earlier.id) : null;
  }

  // This asks when the screen opens, and again with the refresh that follows a failed save.
  const earlier = useQuery({
    queryKey: [name],
    queryFn: findEarlier,
    gcTime: 0,
    refetchOnWindowFocus: false,
  }).data;
  useEffect(() => {
    if (!earlier) return;
    notify('Your earlier try had gone through. Anything that you counted after it is still in the count.');
    navigate(`/receipts/${earlier}`);
  }, [earlier, notify, navigate]);

  async function save(data: NewReceipt): Promise<string> {
    change(() => ({}));
    const { key } = read();
    const resource = purchaseId ? `purchase-orders/${purchaseId}/receipts` : 'receipts';
    const meta = { headers: { 'Idempotency-Key': key } };
    const made = await provider.create(resource, { data, meta });
    return settle(key, String(made.data.id));
  }

  return { ...count, change, save };
}
