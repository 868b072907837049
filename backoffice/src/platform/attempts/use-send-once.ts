import { onceSender, type SendOnce } from '@motorcycle-parts/shared/platform/attempts/send-once';
import { useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';

/** The forms that make something: what each has done when it works, and the screen on which that shows. */
export const CREATING_FORMS = {
  counter: { did: 'The order was placed.', screen: (id: string) => `/orders/${id}` },
  refund: { did: 'The refund was made.', screen: (id: string) => `/orders/${id}` },
  payment: { did: 'The payment was recorded.', screen: (id: string) => `/orders/${id}` },
  stock: { did: 'The stock was adjusted.', screen: (id: string) => `/parts/${id}` },
  part: { did: 'The part was added.', screen: (id: string) => `/parts/${id}` },
  bulk: { did: 'The parts were changed.', screen: () => '/parts' },
  import: { did: 'The file was uploaded for a preview.', screen: (id: string) => `/import?id=${id}` },
  mail: { did: 'The test mail was queued.', screen: () => '/mail' },
};

export type CreatingForm = keyof typeof CREATING_FORMS;

export const EARLIER_TRIES = ['earlier tries'];

/** Sending again after a lost answer cannot act twice, even after an edit or a reload. */
export function useSendOnce(form: CreatingForm): SendOnce {
  const [send] = useState(() => onceSender(form));
  const queryClient = useQueryClient();
  return (subjects, call) =>
    send(subjects, call).finally(() => void queryClient.invalidateQueries({ queryKey: EARLIER_TRIES }));
}
