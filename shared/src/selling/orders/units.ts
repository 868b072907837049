import { formatCount } from '../../platform/locale/locale.ts';

/** So many of a part, as mail and an order's history name them. */
export interface Units {
  name: string;
  quantity: number;
}

export function describeUnits({ quantity, name }: Units): string {
  return `${formatCount(quantity)} × ${name}`;
}

export function listUnits(units: Units[] = []): string {
  return units.map(describeUnits).join(', ');
}
