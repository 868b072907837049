import type { ReactElement } from 'react';
import { AddToBasket } from '../basket/AddToBasket.tsx';
import { buttonClass } from '../ui/Button.tsx';
import { choosePart } from './chosen-part.ts';
import { PartCard, partNameId } from './PartCard.tsx';
import { PartGrid } from './PartGrid.tsx';
import { useParts } from './use-parts.ts';

export function HomeParts(): ReactElement {
  return (
    <PartGrid
      list={useParts()}
      card={(part) => (
        <PartCard key={part._id} part={part}>
          <a
            href="/purchase"
            onClick={() => choosePart(part._id)}
            aria-describedby={partNameId(part)}
            className={buttonClass({ look: part.inStock ? 'primary' : 'quiet', small: true })}
          >
            Buy Now
          </a>
          <AddToBasket part={part} compact describedBy={partNameId(part)} />
        </PartCard>
      )}
    />
  );
}
