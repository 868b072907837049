import type { Packable } from '@motorcycle-parts/shared/selling/orders/parcel-schemas';
import type { NextToPack, Scan } from '@motorcycle-parts/shared/selling/packing/packing-schemas';
import { useRef, useState } from 'react';
import { useDataProvider } from 'react-admin';
import { ONLY } from '../../platform/api/data-provider.ts';
import {
  type BoxLine,
  emptyBox,
  isFull,
  lacksUnits,
  mayTick,
  type OpenBox,
  scannedLine,
  withPacked,
} from './box.ts';
import { judgeScan } from './judge-scan.ts';

interface Bench {
  box?: OpenBox;
  /** The orders that are still to pack, with the one in hand. */
  left: number;
  /** Each of these gives what to tell the packer, or throws why it is refused. */
  scan(code: string): Promise<string>;
  tick(line: BoxLine): string;
  finish(): Promise<string>;
  skip(): Promise<string>;
}

/** Typed instead of a scan, it ticks a line. */
export const TICK = '+';

const opened = (order: Packable | null): string =>
  order ? `Order #${order.number} is open.` : 'Nothing is left to pack.';

export function useBench(first: NextToPack, roundId?: string): Bench {
  const provider = useDataProvider();
  const [box, setBox] = useState(first.order ? emptyBox(first.order) : undefined);
  const [left, setLeft] = useState(first.left);
  const doubted = useRef('');

  const ask = async <Answer>(what: string, query: object): Promise<Answer> =>
    (await provider.getOne(`packing/${what}`, { ...ONLY, meta: { query } })).data as Answer;

  function open(order: Packable | null): string {
    setBox(order ? emptyBox(order) : undefined);
    return opened(order);
  }

  async function openNext(wanted?: Packable): Promise<string> {
    const next = await ask<NextToPack>('next', {
      ...(roundId && { roundId }),
      ...(box && { after: box.order._id }),
    });
    setLeft(next.left);
    return open(wanted ?? next.order);
  }

  async function send({ order }: OpenBox, trackingNumber: string, next?: Packable): Promise<string> {
    const data = { version: order.parcel.version, trackingNumber };
    await provider.create(`orders/${order._id}/parcel`, { data }).catch((error: Error) => {
      throw new Error(`Order #${order.number}: ${error.message}`);
    });
    const then = await openNext(next).catch(() => {
      // The parcel has gone, although the next order has failed to load.
      setBox(undefined);
      return 'Scan the next slip.';
    });
    return `Order #${order.number} is shipped${trackingNumber && ` as ${trackingNumber}`}. ${then}`;
  }

  function pack(line: BoxLine, packed: number): string {
    if (packed > line.quantity)
      throw new Error(`One too many. This parcel takes only ${line.quantity} of ${line.name}.`);
    const fuller = withPacked(box as OpenBox, line, packed);
    setBox(fuller);
    return isFull(fuller)
      ? 'All packed. Scan the label, or press Enter to ship it without tracking.'
      : `${line.name}: ${packed} of ${line.quantity}`;
  }

  function tickNext({ lines }: OpenBox): string {
    const allowed = lines.filter(mayTick);
    const line = allowed.find(({ packed }) => packed > 0) ?? allowed[0];
    if (!line) throw new Error('There is nothing to tick. Scan the part, or type its SKU.');
    return pack(line, line.quantity);
  }

  async function finish(): Promise<string> {
    if (!box) return openNext();
    const lacking = box.lines.find(lacksUnits);
    if (lacking)
      throw new Error(`Not finished: ${lacking.quantity - lacking.packed} more of ${lacking.name}.`);
    return send(box, '');
  }

  async function scan(code: string): Promise<string> {
    const isRepeat = doubted.current === code;
    doubted.current = '';
    if (box && code === TICK) return tickNext(box);
    const line = box && scannedLine(box, code);
    if (line) return pack(line, line.packed + 1);

    const verdict = judgeScan(box, code, await ask<Scan>('scan', { code }), isRepeat);
    if ('refuse' in verdict) {
      if (verdict.mayRepeat) doubted.current = code;
      throw new Error(verdict.refuse);
    }
    return box && verdict.send
      ? send(box, verdict.send.trackingNumber, verdict.open)
      : open(verdict.open ?? null);
  }

  return { box, left, scan, finish, tick: (line) => pack(line, line.quantity), skip: () => openNext() };
}
