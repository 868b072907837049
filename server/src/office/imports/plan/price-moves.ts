import { noteColumn } from '../columns/table.ts';
import type { Entry } from '../entries/entry.ts';

/** A price that moves by this share of today's, or more, is more often a mistake than a new price. */
const FAR = 0.3;
/** A list's prices seldom fall together, unless they are costs or lack the tax. */
const GENERAL_FALL = { by: 0.05, share: 0.8, leastParts: 5 };

export interface PriceMove {
  entry: Entry;
  /** The change as a share of today's price. */
  by: number;
}

/** Warns at each price that moves far, and once for the file. `moves` must include the unchanged prices too. */
export function warnOfPriceMoves(moves: PriceMove[]): void {
  const far = moves.filter(({ by }) => Math.abs(by) >= FAR);
  for (const { entry, by } of far)
    entry.warn(
      'price',
      `The price ${by > 0 ? 'rises' : 'falls'} by ${Math.round(Math.abs(by) * 100).toLocaleString('en')}%.`,
    );
  const fallen = moves.filter(({ by }) => by <= -GENERAL_FALL.by);
  const isGeneralFall = fallen.length >= Math.max(GENERAL_FALL.leastParts, GENERAL_FALL.share * moves.length);
  const reading = (far[0] ?? fallen[0])?.entry.reading;
  if (!reading || (far.length === 0 && !isGeneralFall)) return;
  const findings = [
    isGeneralFall && `${fallen.length} of ${moves.length} prices fall by ${GENERAL_FALL.by * 100}% or more.`,
    far.length > 0 &&
      `${far.length === 1 ? '1 price moves' : `${far.length} prices move`} by ${FAR * 100}% or more from today's.`,
    'Check the column, the tax and the decimal mark.',
  ];
  noteColumn(reading.table, reading.chosen.get('price')?.[0], findings.filter(Boolean).join(' '));
}
