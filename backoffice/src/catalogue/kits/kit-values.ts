import type { Kit, KitLine } from '@motorcycle-parts/shared/catalogue/kits/kit-schemas';

export interface LineValues extends Omit<KitLine, 'quantity'> {
  /** As it is typed. */
  quantity: string;
}

export interface KitValues extends Pick<Kit, 'name' | 'note' | 'hidden'> {
  /** JSON, as BikesInput holds it. */
  fitment: string;
  lines: LineValues[];
}

export const NEW_KIT: KitValues = { name: '', note: '', hidden: false, fitment: '[]', lines: [] };

export function kitValues({ name, note, hidden, fitment, lines }: Kit): KitValues {
  return {
    name,
    note,
    hidden,
    fitment: JSON.stringify(fitment),
    lines: lines.map((line) => ({ ...line, quantity: String(line.quantity) })),
  };
}

export function kitRequest(values: KitValues): object {
  return { ...values, fitment: JSON.parse(values.fitment) };
}
