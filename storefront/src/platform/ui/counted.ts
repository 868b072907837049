import { formatCount } from '@motorcycle-parts/shared/platform/locale/locale';

/** Such as "1 part" or "1,200 parts". */
export function counted(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}
