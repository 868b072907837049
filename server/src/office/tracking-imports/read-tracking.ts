import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { formatCount } from '@motorcycle-parts/shared/platform/locale/locale';
import { keyOf } from '@motorcycle-parts/shared/platform/text/fold';
import { withoutInvisibles } from '@motorcycle-parts/shared/platform/text/invisible';
import { noRows, Unreadable } from '../imports/files/unreadable.ts';
import { unguarded } from '../imports/values/sku.ts';
import { withoutDecimals } from '../imports/values/text.ts';
import type { ListFile } from '../list-imports/list-report.ts';
import { splitAtHeader } from '../list-imports/list-rows.ts';

export interface TrackingRow {
  row: number;
  reference: string;
  number: string;
  link: string;
  postalCode: string;
  status: string;
}

type Field = Exclude<keyof TrackingRow, 'row'>;

/** Each field's column names as `keyOf` writes them, the best first. */
const NAMES: Record<Field, RegExp[]> = {
  reference: [
    // Click & Drop has the shop's number under this name, and a number of its own, also from 1001, as "Order number".
    /^channelref(erence)?$/,
    /^orderref(erence)?$/,
    /^order(id|number|no|nr)?$|^bestellnummer$|^ordernummer$|^numerodecommande$/,
    /^(customer|sender|your|shipment)?ref(erence)?(number|no|1)?$/,
  ],
  number: [
    /^tracking(number|no|nr|code|id)s?$/,
    /^(tracking|trackandtrace|tracktrace)(code)?$|^(consignment|parcel|waybill)(number|no)$/,
    /^(sendungs|tracking)nummer$|^numerodesuivi$/,
  ],
  link: [/^tracking(url|link)$/],
  postalCode: [/^(to|shipto|recipient|delivery|shipping)?(postcode|postalcode|zip|zipcode)$/],
  status: [/^(order|label|shipment|parcel)?status$/],
};

function columnOf(cells: string[], field: Field): number {
  const keys = cells.map(keyOf);
  return NAMES[field].map((name) => keys.findIndex((key) => name.test(key))).find((at) => at >= 0) ?? -1;
}

/** Takes off the separators and decimals that a spreadsheet has given a tracking number of digits. */
function plainNumber(text: string): string {
  return /^\d{1,3}([,.'’]\d{3})+([.,]00?)?$/.test(text)
    ? text.replace(/[.,]00?$|\D/g, '')
    : withoutDecimals(text);
}

export function readTracking({ rows }: ListFile): TrackingRow[] {
  const table = splitAtHeader(
    rows,
    (cells) => columnOf(cells, 'reference') >= 0 && columnOf(cells, 'number') >= 0,
  );
  if (!table)
    throw new Unreadable(
      'This is not a list of tracking numbers. It needs two columns, named "Order reference" and "Tracking number".',
    );
  const { header, body } = table;
  if (body.length === 0) throw noRows();
  if (body.length > LIMITS.trackingRows)
    throw new Unreadable(
      `The file has more than ${formatCount(LIMITS.trackingRows)} rows. Export only the latest parcels.`,
    );
  const columns = (Object.keys(NAMES) as Field[]).map((field) => [field, columnOf(header, field)] as const);
  const all = body.map(({ row, cells }) => {
    const fields = Object.fromEntries(
      columns.map(([field, at]) => [field, withoutInvisibles(unguarded(cells[at] ?? '')).trim()]),
    );
    const read = { row, ...fields } as TrackingRow;
    return { ...read, number: plainNumber(read.number) };
  });
  // Some exports have a row for each item in a parcel. The last of them stands for all.
  return [...new Map(all.map((row) => [JSON.stringify({ ...row, row: 0 }), row])).values()];
}
