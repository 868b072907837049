import type { Quote } from '@motorcycle-parts/shared/selling/basket/basket-schemas';
import { PAD_PAGE } from '@motorcycle-parts/shared/selling/order-pad/pad-words';
import type { ReactElement } from 'react';
import { buttonClass } from '../../platform/ui/Button.tsx';
import { SaveListButton } from './SaveListButton.tsx';

/** The basket's ways to and from the order pad. */
export function BasketLists({ lines }: Pick<Quote, 'lines'>): ReactElement {
  const sold = lines.flatMap(({ part, partId, quantity }) => (part ? { partId, quantity } : []));
  return (
    <div className="flex flex-wrap items-center gap-2 border-t border-steel-100 pt-5">
      <a href={PAD_PAGE.link} className={buttonClass({ look: 'quiet', small: true })}>
        Add by number
      </a>
      {sold.length > 0 && <SaveListButton lines={sold} leftOut={lines.length - sold.length} />}
    </div>
  );
}
