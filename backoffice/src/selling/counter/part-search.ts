import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { useEffect, useState } from 'react';
import { type GetListParams, useGetList } from 'react-admin';
import { type Row, UNSORTED } from '../../platform/api/data-provider.ts';

/** Longer than a scanner takes from one character to the next, so a scan starts no search. */
const PAUSE_MS = 150;

/** Text with a word in it is a search by name. Any other text is a code, and is never guessed. */
export function hasWord(text: string): boolean {
  return /(^|\s)\p{L}{3,}(\s|$)/u.test(text);
}

export function searchFor(q: string, perPage: number): GetListParams {
  return { filter: { q, visibility: 'visible' }, sort: UNSORTED, pagination: { page: 1, perPage } };
}

/** The parts that match the text as it stands, and never those of an earlier text. */
export function useMatches(text: string): Row<Part>[] {
  const [q, setQ] = useState('');
  useEffect(() => {
    const timer = setTimeout(() => setQ(text), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  const { data } = useGetList<Row<Part>>('parts', searchFor(q, 12), { enabled: q !== '', gcTime: 0 });
  return (text && q === text && data) || [];
}
