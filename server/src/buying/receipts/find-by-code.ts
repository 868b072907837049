import type { FoundPart } from '@motorcycle-parts/shared/buying/receipts/receipt-schemas';
import { scannedForms } from '@motorcycle-parts/shared/catalogue/parts/barcode';
import { keyOf } from '@motorcycle-parts/shared/platform/text/fold';
import { isAmong } from '../../platform/database/bulk.ts';
import type { Database } from '../../platform/database/tables.ts';
import { addToGroup } from '../../platform/group-by.ts';

const formsOf = (code: string): string[] => scannedForms(code.toLowerCase());

/** The parts that each code names: by barcode, by SKU in any case, or by a supplier's number in any spelling. */
export async function findByCodes(db: Database, codes: string[]): Promise<(code: string) => FoundPart[]> {
  const forms = [...new Set(codes.flatMap((code) => [code, ...formsOf(code)]))].filter(Boolean);
  const awaited = db.selectFrom('stock_waits').select('part_id');
  const parts = db
    .selectFrom('parts')
    .where((row) => row('deleted_at', 'is', null).or('parts.id', 'in', awaited));
  const own = await db
    .selectFrom(
      parts
        .select(['id', 'name', 'sku', 'barcode', 'bin'])
        .select(({ fn }) => [
          fn<string>('lower', ['sku']).as('low_sku'),
          fn<string>('lower', ['barcode']).as('low_barcode'),
        ])
        .as('coded'),
    )
    .selectAll()
    .where((row) => row.or(['low_sku', 'low_barcode', 'sku'].map((column) => isAmong(db, column, forms))))
    .execute();
  const supplied = await parts
    .innerJoin('supplies', 'supplies.part_id', 'parts.id')
    .select(['id', 'name', 'parts.sku', 'bin', 'supplies.sku_key'])
    .where(isAmong(db, 'supplies.sku_key', codes.map(keyOf).filter(Boolean)))
    .execute();

  const named = new Map<string, FoundPart[]>();
  function file(key: string, { id, name, sku, bin }: Omit<FoundPart, 'partId'> & { id: number }): void {
    addToGroup(named, key, { partId: String(id), name, sku, bin });
  }
  for (const part of own)
    for (const code of [part.sku, part.barcode]) file(`own ${code.toLowerCase()}`, part);
  for (const part of supplied) file(`supplier ${part.sku_key}`, part);
  return (code) => {
    const keys = [...formsOf(code).map((form) => `own ${form}`), `supplier ${keyOf(code)}`];
    return [
      ...new Map(keys.flatMap((key) => named.get(key) ?? []).map((part) => [part.partId, part])).values(),
    ];
  };
}
