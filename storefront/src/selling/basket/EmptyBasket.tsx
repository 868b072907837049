import type { ReactElement } from 'react';
import { BrowseLink } from '../../catalogue/parts/BrowseLink.tsx';
import { Empty } from '../../platform/ui/States.tsx';

export function EmptyBasket(): ReactElement {
  return (
    <Empty title="Your basket is empty" text="Add the parts that you need, and order them all at once.">
      <BrowseLink />
    </Empty>
  );
}
