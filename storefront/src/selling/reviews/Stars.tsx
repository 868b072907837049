import type { ReactElement } from 'react';
import { Icon } from '../../platform/ui/Icon.tsx';

export const STARS = [1, 2, 3, 4, 5] as const;

export function Stars({ rating }: { rating: number }): ReactElement {
  return (
    <span className="flex text-mark">
      {STARS.map((star) => (
        <Icon key={star} name={star <= Math.round(rating) ? 'star' : 'star-outline'} />
      ))}
    </span>
  );
}
