import { formatTime } from '../../platform/locale/locale.ts';

/** When an unpaid order expires, by the shop's clock, so that its page and its mail say the same anywhere. */
export function payBy(expiresAt: string, timeZone: string): string {
  return formatTime(expiresAt, {
    timeZone,
    year: 'numeric',
    month: 'short',
    day: 'numeric',
    hour: '2-digit',
    minute: '2-digit',
    hourCycle: 'h23',
    timeZoneName: 'short',
  });
}
