import { newKitSchema } from '@motorcycle-parts/shared/catalogue/kits/kit-schemas';
import { addKit } from '../../catalogue/kits/save-kit.ts';
import type { Transaction } from '../../platform/database/tables.ts';

type Line = [part: string, quantity: number, note?: string, alternative?: string];

const CBR = { make: 'Honda', model: 'CBR600RR', yearFrom: 2007, yearTo: 2016 };
const MT = { make: 'Yamaha', model: 'MT-07', yearFrom: 2014 };

const NOTE = "A sample kit. It has not been checked against the maker's service schedule.";

const KITS: { name: string; fitment: object[]; lines: Line[] }[] = [
  {
    name: '12,000 km service',
    fitment: [CBR, MT],
    lines: [
      ['Engine Oil 10W-40', 3],
      ['Spin-On Oil Filter', 1],
      ['Sintered Front Brake Pads', 2, 'One pair for each caliper'],
      ['Chain Lube 400 ml', 1],
    ],
  },
  {
    name: 'Chain and sprockets',
    fitment: [CBR, MT],
    lines: [
      ['Renthal Chain Sprocket Kit', 1, '', 'X-Ring Drive Chain 520'],
      ['Chain Lube 400 ml', 1],
    ],
  },
];

export async function addSampleKits(trx: Transaction): Promise<void> {
  const parts = await trx.selectFrom('parts').select(['id', 'name']).where('sample', '=', 1).execute();
  const choice = (name: string): object => ({ partId: parts.find((part) => part.name === name)?.id });
  for (const kit of KITS) {
    const lines = kit.lines.map(([part, quantity, note, alternative]) => ({
      ...choice(part),
      quantity,
      note,
      alternatives: alternative ? [choice(alternative)] : [],
    }));
    await addKit(trx, newKitSchema.parse({ ...kit, note: NOTE, lines }), true);
  }
}

export async function removeSampleKits(trx: Transaction): Promise<void> {
  await trx.deleteFrom('kits').where('sample', '=', 1).execute();
}
