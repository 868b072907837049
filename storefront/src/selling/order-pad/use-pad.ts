import { api } from '@motorcycle-parts/shared/platform/api/client';
import type { Resolved } from '@motorcycle-parts/shared/selling/order-pad/pad-schemas';
import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { chosenBike } from '../../catalogue/garage/garage-storage.ts';
import { useChosenBike } from '../../catalogue/garage/use-garage.ts';
import { useAccount } from '../../people/sessions/use-account.ts';
import { getQueryClient } from '../../platform/api/query-client.ts';
import { basketItems } from '../basket/basket-storage.ts';
import { useBasket } from '../basket/use-basket.ts';
import { readDraft, replaceLines, setText, useDraft } from './draft.ts';
import { addReady, type ReviewedLine, review } from './review.ts';

const PAUSE_IN_TYPING = 350;
const NOTHING: Resolved = { lines: [], headings: [], more: 0 };

export interface Pad extends Omit<Resolved, 'lines'> {
  text: string;
  lines: ReviewedLine[];
  /** True while the lines are those of an earlier text. */
  isBehind: boolean;
  error: Error | null;
  retry: () => unknown;
  /** Takes lines that are dealt with off the pad. */
  remove: (lines: ReviewedLine[]) => void;
  addAll: () => void;
  isAdding: boolean;
}

async function resolve(text: string, signal?: AbortSignal): Promise<Resolved> {
  return text.trim()
    ? api('/basket/resolve', { method: 'POST', body: { text, partial: true, bike: chosenBike() }, signal })
    : NOTHING;
}

export function usePad(onAdded: (message: string) => void): Pad {
  const { text, picks } = useDraft();
  const [asked, setAsked] = useState(text);
  const buyer = useAccount()?.email;
  const bike = useChosenBike();
  const keyOf = (lines: string): unknown[] => ['order pad', buyer, bike, lines];
  const query = useQuery(
    {
      queryKey: keyOf(asked),
      queryFn: ({ signal }) => resolve(asked, signal),
      placeholderData: keepPreviousData,
    },
    getQueryClient(),
  );
  const resolved = (text.trim() && query.data) || NOTHING;

  useEffect(() => {
    const timer = setTimeout(() => setAsked(text), PAUSE_IN_TYPING);
    return () => clearTimeout(timer);
  }, [text]);

  function remove(gone: ReviewedLine[], from: Resolved, itsText: string): void {
    const lines = from.lines.filter(({ row }) => !gone.some((line) => line.row === row));
    const onlyHeadingsAreLeft = lines.length + from.more === 0 && readDraft().text === itsText;
    if (onlyHeadingsAreLeft) setText('');
    else replaceLines(gone);
    // Until the next answer, the lines that went into the basket must not be shown, and counted, beside it.
    getQueryClient().setQueryData(keyOf(readDraft().text), { ...from, lines });
    setAsked(readDraft().text);
  }

  // It asks again, because she may press before her last keys have been read.
  const adding = useMutation(
    {
      mutationFn: (written: string) => resolve(written),
      onSuccess(fresh, written) {
        const { added, message } = addReady(review(fresh.lines, new Map(readDraft().picks), basketItems()));
        remove(added, fresh, written);
        onAdded(message);
      },
    },
    getQueryClient(),
  );

  return {
    ...resolved,
    text,
    lines: review(resolved.lines, new Map(picks), useBasket()),
    isBehind: asked !== text || query.isPlaceholderData || query.isPending,
    error: query.error ?? (adding.variables === text ? adding.error : null),
    retry() {
      adding.reset();
      return query.refetch();
    },
    remove: (gone) => remove(gone, resolved, asked),
    addAll: () => text.trim() && !adding.isPending && adding.mutate(text),
    isAdding: adding.isPending,
  };
}
