import type { DeliveryDays } from './delivery-schemas.ts';
/** Words an estimate, such as "2–4 working days". */
export function describeDays({ min, max }: DeliveryDays): string {
  if (max === 0) return 'Same day';
  return `${min === max ? max : `${min}–${max}`} working ${min === 1 && max === 1 ? 'day' : 'days'}`;
}
