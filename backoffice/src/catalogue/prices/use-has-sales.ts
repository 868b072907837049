import { useCount } from '../../platform/records/use-count.ts';

/** Whether any part has a sale that is running or planned. */
export function useHasSales(): boolean {
  return [useCount('parts', { sale: 'running' }), useCount('parts', { sale: 'planned' })].some(Boolean);
}
