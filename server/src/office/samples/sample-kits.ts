import { newKitSchema } from '@motorcycle-parts/shared/catalogue/kits/kit-schemas';
import { addKit } from '../../catalogue/kits/save-kit.ts';
import type { Transaction } from '../../platform/database/tables.ts';

const NOTE = "A sample kit. It has not been checked against the maker's manual.";

/** Each part is named as in the samples. */
const KITS = [
  {
    name: '12,000 km service',
    fitment: [
      { make: 'Honda', model: 'CBR600RR', yearFrom: 2007, yearTo: 2016 },
      { make: 'Yamaha', model: 'MT-07', yearFrom: 2014 },
    ],
    lines: [
      { part: 'Engine Oil 10W-40', quantity: 3 },
      { part: 'Spin-On Oil Filter' },
      { part: 'Drain Bolt Washer 12 mm' },
      { part: 'Sintered Front Brake Pads', quantity: 2, note: 'One pair for each caliper' },
      { part: 'Chain Lube 400 ml' },
    ],
  },
  {
    name: 'Top end rebuild',
    fitment: [{ make: 'Honda', model: 'CRF450R', yearFrom: 2009, yearTo: 2016 }],
    // The piston is sold out and has an equivalent, which shows a swap.
    lines: [
      { part: 'Forged Piston Kit 96 mm' },
      { part: 'Top End Gasket Set' },
      { part: 'Dowel Pin 10 × 14', quantity: 2 },
      { part: 'Twin Air Oil Filter' },
    ],
  },
];

export async function addSampleKits(trx: Transaction): Promise<void> {
  const parts = await trx.selectFrom('parts').select(['id', 'name']).where('sample', '=', 1).execute();
  const ids = new Map(parts.map(({ id, name }) => [name, id]));
  for (const kit of KITS) {
    const lines = kit.lines.map(({ part, ...line }) => ({ ...line, partId: ids.get(part) }));
    await addKit(trx, newKitSchema.parse({ ...kit, note: NOTE, lines }), true);
  }
}
