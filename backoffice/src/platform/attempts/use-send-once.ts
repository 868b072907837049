import { onceSender, type SendOnce, type Sent } from '@motorcycle-parts/shared/platform/attempts/send-once';
import { useQueryClient } from '@tanstack/react-query';
import { useRef } from 'react';

/** The forms that make something: what each has done when it works, and the screen on which that shows. */
export const CREATING_FORMS = {
  counter: { did: 'The order was placed.', screen: (id: string) => `/orders/${id}` },
  refund: { did: 'The refund was made.', screen: (id: string) => `/orders/${id}` },
  edit: { did: 'The order was changed.', screen: (id: string) => `/orders/${id}` },
  note: { did: 'The note was added.', screen: (id: string) => `/orders/${id}` },
  customerNote: { did: 'The note was added.', screen: (id: string) => `/customers/${id}` },
  return: { did: 'The return was opened.', screen: (id: string) => `/returns/${id}` },
  payment: { did: 'The payment was recorded.', screen: (id: string) => `/orders/${id}` },
  accountPayment: { did: 'The payment was recorded.', screen: (id: string) => `/customers/${id}` },
  payback: { did: 'The credit was recorded as paid back.', screen: (id: string) => `/customers/${id}` },
  statement: { did: 'The statement was queued.', screen: (id: string) => `/customers/${id}` },
  reminder: { did: 'The reminder was queued.', screen: (id: string) => `/customers/${id}` },
  shipment: { did: 'The parts were sent.', screen: (id: string) => `/orders/${id}` },
  stock: { did: 'The stock was adjusted.', screen: (id: string) => `/parts/${id}` },
  part: { did: 'The part was added.', screen: (id: string) => `/parts/${id}` },
  diagram: { did: 'The diagram was added.', screen: (id: string) => `/diagrams/${id}` },
  kit: { did: 'The kit was added.', screen: (id: string) => `/kits/${id}` },
  purchase: { did: 'The purchase order was drafted.', screen: (id: string) => `/purchase-orders/${id}` },
  quote: { did: 'The quote was made.', screen: (id: string) => `/quotes/${id}` },
  quoteMail: { did: 'The quote was mailed.', screen: (id: string) => `/quotes/${id}` },
  supplier: { did: 'The supplier was added.', screen: (id: string) => `/suppliers/${id}` },
  bulk: { did: 'The parts were changed.', screen: () => '/parts' },
  import: { did: 'The file was uploaded for a preview.', screen: (id: string) => `/import?id=${id}` },
  mail: { did: 'The test mail was queued.', screen: () => '/mail' },
};

export type CreatingForm = keyof typeof CREATING_FORMS;

export const EARLIER_TRIES = ['earlier tries'];

/** A write's form, and what it is about. A later try is about at least one of the same things. */
export type Once = [form: CreatingForm, ...subjects: string[]];

type Send = <Answer>(
  once: Once | undefined,
  call: (headers?: object) => Promise<Answer>,
) => Promise<Sent<Answer>>;

/** With a `once`, sending again after a lost answer cannot act twice, even after an edit or a reload. */
export function useSendOnce(): Send {
  const sender = useRef<SendOnce>(undefined);
  const queryClient = useQueryClient();
  return async (once, call) => {
    if (!once) return { answer: await call() };
    const [form, ...subjects] = once;
    sender.current ??= onceSender(form);
    return sender
      .current(subjects, call)
      .finally(() => void queryClient.invalidateQueries({ queryKey: EARLIER_TRIES }));
  };
}
