import { successMessage } from '@motorcycle-parts/shared/platform/attempts/send-once';
import { useQueryClient } from '@tanstack/react-query';
import { useDataProvider, useNotify, useSaveContext } from 'react-admin';
import { useNavigate } from 'react-router-dom';
import { ONLY } from '../api/data-provider.ts';
import { type Once, useSendOnce } from '../attempts/use-send-once.ts';

/** What a button or a form does with its data. Without a verb or `save`, the surrounding Create or Edit saves it. */
export interface Write<Body, Answer> {
  /** The resource for the data provider's verb of this name, such as `orders/12/refunds`. */
  create?: string;
  update?: string;
  remove?: string;
  save?: (body: Body) => Promise<Answer>;
  /** For a write that must not act twice. */
  once?: (body: Body) => Once;
  onSuccess?: (answer: Answer, body: Body) => unknown;
  onError?: (error: Error) => void;
  /** The notification after a success. With one, the screen is refreshed as well. */
  done?: string | ((answer: Answer, body: Body) => string);
  /** Where to go after that, if this page has nothing left to show. */
  next?: (answer: Answer, body: Body) => string | undefined;
}

export function useWrite<Body, Answer>(write: Write<Body, Answer>): (body: Body) => Promise<Answer> {
  const { create, update, remove, save, once, onSuccess, onError, done, next } = write;
  const provider = useDataProvider();
  const record = useSaveContext();
  const sendOnce = useSendOnce();
  const queryClient = useQueryClient();
  const notify = useNotify();
  const navigate = useNavigate();

  async function send(body: Body, headers?: object): Promise<Answer> {
    const params = { ...ONLY, data: body as object, previousData: undefined, meta: headers && { headers } };
    if (save) return save(body);
    if (create) return (await provider.create(create, params)).data as Answer;
    if (update) return (await provider.update(update, params)).data;
    if (remove) return (await provider.delete(remove, params)).data as Answer;
    if (!record.save) throw new Error('There is nowhere to save this.');
    return new Promise((resolve, reject) => {
      const saving = record.save?.(params.data, { meta: params.meta, onSuccess: resolve, onError: reject });
      // react-admin drops `onSuccess` if the record is refreshed during the save, so its end counts as well.
      Promise.resolve(saving).then(() => resolve(params.data as Answer));
    });
  }

  return async (body) => {
    const sent = await sendOnce(once?.(body), (headers) => send(body, headers)).catch((error: Error) => {
      onError?.(error);
      throw error;
    });
    const { answer } = sent;
    await onSuccess?.(answer, body);
    if (!done) return answer;

    queryClient.removeQueries({ predicate: (query) => query.getObserversCount() === 0 });
    const address = next?.(answer, body);
    // The page being left may show a record that is gone, so it is not asked for again.
    await queryClient.invalidateQueries({ refetchType: address ? 'none' : 'active' });
    if (address) await navigate(address);
    notify(successMessage(typeof done === 'string' ? done : done(answer, body), sent), { type: 'success' });
    return answer;
  };
}
