import type { PadChoice, PadLine } from '@motorcycle-parts/shared/selling/order-pad/pad-schemas';
import { useSyncExternalStore } from 'react';
import { storedValue } from '../../platform/browser/stored-value.ts';

/** What she chose where a line can mean several things, by the line's text. */
export type Picks = Map<string, string>;

interface Draft {
  text: string;
  picks: [line: string, choice: string][];
}

const { read, write, onChange } = storedValue<Draft>('orderPad', { text: '', picks: [] }, (found) => ({
  text: found.text.replaceAll('\r', ''),
  picks: [...new Map(found.picks)],
}));

export const readDraft: () => Draft = read;

/** It is in local storage, so it outlasts a reload and signing in. */
export function useDraft(): Draft {
  return useSyncExternalStore(onChange, read);
}

export function idOfChoice({ part, quantity }: Pick<PadChoice, 'part' | 'quantity'>): string {
  return `${part._id} ${quantity}`;
}

/** A choice goes with its line, so that it never decides a later order unseen. */
export function setText(text: string): void {
  const lines = new Set(text.split('\n').map((line) => line.trim()));
  write({ text, picks: read().picks.filter(([line]) => lines.has(line)) });
}

export function pick(line: string, choice: Pick<PadChoice, 'part' | 'quantity'>): void {
  const { text, picks } = read();
  write({ text, picks: [...new Map(picks).set(line, idOfChoice(choice))] });
}

/** Rewrites the lines, or removes them if `next` is empty. She may have typed on, so each is found by its text. */
export function replaceLines(lines: Pick<PadLine, 'row' | 'text'>[], next = ''): void {
  const rows = read().text.split('\n');
  for (const { row, text } of lines.toReversed()) {
    const place = rows[row - 1]?.trim() === text ? row - 1 : rows.findIndex((each) => each.trim() === text);
    if (place >= 0) rows.splice(place, 1, ...(next ? [next] : []));
  }
  setText(rows.join('\n'));
}
