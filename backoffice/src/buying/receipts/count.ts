import type { PurchaseLine } from '@motorcycle-parts/shared/buying/purchase-orders/purchase-schemas';
import type { DeliveryNote, FoundPart } from '@motorcycle-parts/shared/buying/receipts/receipt-schemas';
import { matchesScan } from '@motorcycle-parts/shared/catalogue/parts/barcode';
import { keyOf } from '@motorcycle-parts/shared/platform/text/fold';
import { unitsOf } from '../purchase-orders/line-values.ts';

/** A part's line of a count, as it was typed. */
export interface Counted extends FoundPart {
  quantity: string;
  cost: string;
}

export function blankLine({ partId, name, sku, bin }: FoundPart): Counted {
  return { partId, name, sku, bin, quantity: '', cost: '' };
}

/** A part that is new to the count goes to its top. */
export function withLine(lines: Counted[], part: FoundPart, change: Partial<Counted>): Counted[] {
  const isIt = ({ partId }: Counted): boolean => partId === part.partId;
  return (lines.some(isIt) ? lines : [blankLine(part), ...lines]).map((line) =>
    isIt(line) ? { ...line, ...change } : line,
  );
}

export function countedOf(lines: Counted[], partId: string): number {
  return unitsOf(lines.find((line) => line.partId === partId)?.quantity ?? '') ?? 0;
}

/** What was counted beyond a receipt, such as scans that came while it was being saved. */
export function leftAfter(lines: Counted[], received: { partId: string; quantity: number }[]): Counted[] {
  const saved = new Map(received.map(({ partId, quantity }) => [partId, quantity]));
  return lines.flatMap((line) => {
    const left = (unitsOf(line.quantity) ?? 0) - (saved.get(line.partId) ?? 0);
    return left > 0 ? [{ ...line, quantity: String(left) }] : [];
  });
}

/** `12*AB-1` is twelve of AB-1, as at a supermarket’s checkout. */
export function readScan(text: string): { code: string; units: number } {
  const [, units = '1', code = text] = /^([1-9]\d{0,4})\s*\*\s*(.+)$/.exec(text) ?? [];
  return { code, units: Number(units) };
}

export function linesWithCode(lines: PurchaseLine[], code: string): PurchaseLine[] {
  const key = keyOf(code);
  return lines.filter((line) => matchesScan(code, line) || (key !== '' && key === keyOf(line.supplierSku)));
}

/** The note's quantities replace those of the same parts, so reading it twice counts nothing twice. */
export function withNote(
  lines: Counted[],
  { rows }: DeliveryNote,
  ordered?: PurchaseLine[],
): { lines: Counted[]; problems: string[] } {
  const problems: string[] = [];
  const noted = new Map<string, [FoundPart, number]>();
  for (const { row, code, quantity, parts } of rows) {
    const [part, other] = parts.filter(
      ({ partId }) => ordered?.some((line) => line.partId === partId) ?? true,
    );
    const refuse = (why: string): number => problems.push(`Row ${row}${code && `, ${code}`}: ${why}.`);
    if (!part) refuse(parts.length ? 'it is not on this order' : 'no part has this number');
    else if (other) refuse('several parts have this number');
    else if (quantity === null) refuse('its quantity is not a plain whole number');
    else noted.set(part.partId, [part, quantity + (noted.get(part.partId)?.[1] ?? 0)]);
  }
  const filled = [...noted.values()].reduceRight(
    (all, [part, units]) => withLine(all, part, { quantity: String(units) }),
    lines,
  );
  return { lines: filled, problems };
}
