import type { Shop } from '../shop.ts';

export interface Job {
  /** Milliseconds. */
  every: number;
  /** Must be safe to run in several instances at once. A long run should end soon after `stopping` fires. */
  run(shop: Shop, stopping: AbortSignal): Promise<void>;
}
