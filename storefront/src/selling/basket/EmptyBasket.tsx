import type { ReactElement } from 'react';
import { buttonClass } from '../../platform/ui/Button.tsx';
import { Empty } from '../../platform/ui/States.tsx';

export function EmptyBasket(): ReactElement {
  return (
    <Empty title="Your basket is empty" text="Add the parts that you need, and order them all at once.">
      <a href="/parts" className={buttonClass()}>
        Browse parts
      </a>
    </Empty>
  );
}
