import { keyOf } from '@motorcycle-parts/shared/platform/text/fold';
import type { Database } from '../../../platform/database/tables.ts';
import type { Entry } from '../entries/entry.ts';
import { type Group, rowList } from '../plan/group-entries.ts';
import { groupByFilled, type KnownPart, type KnownParts } from '../plan/known-parts.ts';
import { lostZeros } from '../values/sku.ts';
import { quoted } from '../values/text.ts';

interface Candidate {
  part: KnownPart;
  /** This supplier's number for it, if it has one. */
  number: string;
  barcode: string;
}

interface Row {
  group: Group;
  number: string;
  sku: string;
  barcode: string;
}

/** A UPC is the same with or without the zeros that make it an EAN. */
function barcodeKey(barcode: string): string {
  return keyOf(barcode).replace(/^0+/, '');
}

async function candidatesOf(db: Database, supplierId: number, known: KnownParts): Promise<Candidate[]> {
  const rows = await db
    .selectFrom('parts')
    .leftJoin('supplies', (join) => join.onRef('part_id', '=', 'parts.id').on('supplier_id', '=', supplierId))
    .select(['parts.id', 'barcode', 'supplies.sku'])
    .where('deleted_at', 'is', null)
    .execute();
  return rows.flatMap(({ id, barcode, sku }) => {
    const part = known.withId(id);
    return part ? { part, number: sku ?? '', barcode: barcodeKey(barcode) } : [];
  });
}

/** One way to find a row's part: the keys of both must be equal, and then `holds` must be true. */
interface Way {
  ofRow(row: Row): string;
  ofPart(candidate: Candidate): string;
  holds?(row: Row, candidate: Candidate): boolean;
  /** True if the row plainly means this part, so that it must not be added as a new one when another row has it. */
  isSure?: boolean;
}

const agreeInBarcode = (row: Row, { barcode }: Candidate): boolean =>
  !row.barcode || !barcode || row.barcode === barcode;
const looseKey = ({ number }: { number: string }): string => keyOf(number).replace(/^0+/, '');

/** The surest first. */
const WAYS: Way[] = [
  { ofRow: ({ number }) => number, ofPart: ({ number }) => number, isSure: true },
  { ofRow: ({ sku }) => sku, ofPart: ({ part }) => part.sku, isSure: true },
  { ofRow: ({ sku }) => sku.toLowerCase(), ofPart: ({ part }) => part.sku.toLowerCase(), isSure: true },
  { ofRow: ({ barcode }) => barcode, ofPart: ({ barcode }) => barcode, isSure: true },
  // The same number in another case, with other spaces or dashes, or without the zeros that a spreadsheet drops.
  {
    ofRow: looseKey,
    ofPart: looseKey,
    holds: (row, part) =>
      agreeInBarcode(row, part) &&
      (spelling(row.number) === spelling(part.number) || lostZeros(part.number, row.number)),
  },
  // A supplier's number may equal the SKU of an unrelated part, so nothing else about the two may disagree.
  {
    ofRow: ({ number, sku }) => (sku ? '' : number.toLowerCase()),
    ofPart: ({ part, number }) => (number ? '' : part.sku.toLowerCase()),
    holds: agreeInBarcode,
  },
];

function spelling(number: string): string {
  return number.toLowerCase().replace(/[\s-]/g, '');
}

function refuse(group: Group, message: string): void {
  for (const entry of group.entries)
    entry.refuse(entry.reading.chosen.has('supplierSku') ? 'supplierSku' : 'sku', message);
  group.isAmbiguous = true;
}

/** A group for each thing that the list offers. Of repeated rows the first is used, unless they differ. */
function rowsOf(entries: Entry[]): Row[] {
  const rows = entries.map((entry): Row => {
    const { sku = '', name = '', barcode = '' } = entry.values;
    const number = entry.offers?.[0]?.sku ?? '';
    return {
      group: { entries: [entry], sku: sku || number, source: '', name },
      number,
      sku,
      barcode: barcodeKey(barcode),
    };
  });
  const identity = ({ number, sku, barcode }: Row): string =>
    number ? `n${number}` : sku ? `s${sku}` : barcode && `b${barcode}`;
  for (const row of rows.filter((each) => !identity(each)))
    refuse(row.group, 'The row has no usable number or barcode.');
  for (const twins of groupByFilled(rows, identity).values()) {
    if (twins.length === 1) continue;
    const members = twins.flatMap(({ group }) => group.entries);
    const agree = new Set(members.map(({ offers }) => JSON.stringify(offers))).size === 1;
    const verdict = agree ? '. The first is used.' : ', but their costs or stock differ. Keep one.';
    for (const { group } of twins.slice(agree ? 1 : 0))
      refuse(group, `Rows ${rowList(members)} have the same number${verdict}`);
  }
  return rows;
}

/** Gives each row of a supplier's list its part. No part goes to two rows, and names are never compared. */
export async function matchSupplierRows(
  db: Database,
  entries: Entry[],
  supplierId: number,
  known: KnownParts,
): Promise<Group[]> {
  const candidates = await candidatesOf(db, supplierId, known);
  const rows = rowsOf(entries);
  const claimed = new Map<KnownPart, Group>();
  for (const { ofRow, ofPart, holds, isSure } of WAYS) {
    const byKey = groupByFilled(candidates, ofPart);
    for (const row of rows) {
      const { group } = row;
      if (group.part || group.isAmbiguous) continue;
      const found = byKey
        .get(ofRow(row))
        ?.filter((each) => (holds?.(row, each) ?? true) && (isSure || !claimed.has(each.part)));
      const [{ part } = { part: undefined }, other] = found ?? [];
      if (!part) continue;
      const rival = claimed.get(part);
      if (other) refuse(group, `The row could be ${quoted(part.name)} or ${quoted(other.part.name)}.`);
      else if (rival)
        refuse(group, `Row ${rowList(rival.entries)} is already the part ${quoted(part.name)}.`);
      else {
        group.part = part;
        // The stored spelling stays, because the row's may have lost its zeros.
        if (ofRow === looseKey) delete group.entries[0]?.offers?.[0]?.sku;
        claimed.set(part, group);
      }
    }
  }
  return rows.map(({ group }) => group);
}
