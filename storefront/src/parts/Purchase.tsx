import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import type { Account } from '@motorcycle-parts/shared/platform/session/session';
import { type ReactElement, useState } from 'react';
import { AddToBasket } from '../basket/AddToBasket.tsx';
import { useChosenBike } from '../garage/use-garage.ts';
import { PURCHASE, readQuery } from '../search/catalogue-query.ts';
import { useBrowsing } from '../search/use-browsing.ts';
import { Button } from '../ui/Button.tsx';
import { RequireSignIn } from '../users/guards.tsx';
import { Catalogue } from './Catalogue.tsx';
import { Counter } from './Counter.tsx';
import { partNameId } from './PartCard.tsx';
import { usePurchaseResults } from './use-purchase-results.ts';

function Shelves({ account }: { account: Account }): ReactElement {
  const [open, setOpen] = useState<Part | null>(null);
  const browsing = useBrowsing(PURCHASE, readQuery(new URLSearchParams(location.search)));
  const bike = useChosenBike();
  const { answer, pickId } = usePurchaseResults(browsing.query, bike);
  // Another tab may choose another bike while the order form is open.
  const fit = answer.data?.parts.find(({ _id }) => _id === open?._id)?.fit;

  return (
    <>
      <Catalogue
        browsing={browsing}
        answer={answer}
        bike={bike}
        pickId={pickId}
        buttons={(part) => (
          <>
            <Button
              small
              disabled={!part.inStock}
              aria-describedby={partNameId(part)}
              onClick={() => setOpen(part)}
            >
              buy now
            </Button>
            <AddToBasket part={part} compact describedBy={partNameId(part)} />
          </>
        )}
      />
      <Counter
        part={open && { ...open, fit }}
        bike={answer.data?.fitFor ?? bike}
        account={account}
        onClose={() => setOpen(null)}
        // The customer may have moved on to another part while waiting.
        onAnswered={(partId) => setOpen((part) => (part?._id === partId ? null : part))}
      />
    </>
  );
}

export function Purchase(): ReactElement {
  return <RequireSignIn>{(account) => <Shelves account={account} />}</RequireSignIn>;
}
