import type { Part } from '@motorcycle-parts/shared/parts/part-schemas';
import { type ReactElement, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { AddToBasket } from '../basket/AddToBasket.tsx';
import { Button } from '../ui/Button.tsx';
import { Empty } from '../ui/States.tsx';
import { chosenPartId } from './chosen-part.ts';
import { PartCard, partNameId } from './PartCard.tsx';
import { PartGrid } from './PartGrid.tsx';
import { PartSearch } from './PartSearch.tsx';
import { useChosenFirst } from './use-chosen-first.ts';
import { useParts } from './use-parts.ts';

export function Catalogue({ onBuy }: { onBuy: (part: Part) => void }): ReactElement {
  const [query, setQuery] = useSearchParams();
  const q = query.get('q')?.trim() ?? '';
  const [clickedId] = useState(chosenPartId);
  const chosenId = q ? null : clickedId;
  const list = useChosenFirst(useParts(q ? { q } : undefined), chosenId);

  const search = (text: string): void => setQuery(text ? { q: text } : {});
  const showAll = (
    <Button look="quiet" small onClick={() => search('')}>
      Show all parts
    </Button>
  );
  const noMatch = (
    <Empty title="No parts match" text="Check the spelling, or try fewer words.">
      {showAll}
    </Empty>
  );

  return (
    <>
      <div className="mb-8 flex flex-wrap items-center justify-between gap-4">
        <PartSearch q={q} onSearch={search} />
        <div className="flex min-h-10 items-center gap-4">
          <h2 aria-live="polite" className="font-semibold wrap-anywhere">
            {list.items ? `${list.total} ${list.total === 1 ? 'part' : 'parts'}` : 'Parts'}
            {q && ` for “${q}”`}
          </h2>
          {q && list.items?.length !== 0 && showAll}
        </div>
      </div>
      <PartGrid
        list={list}
        empty={q ? noMatch : undefined}
        card={(part) => (
          <PartCard key={part._id} part={part} chosen={part._id === chosenId}>
            <Button
              small
              disabled={!part.inStock}
              aria-describedby={partNameId(part)}
              onClick={() => onBuy(part)}
            >
              buy now
            </Button>
            <AddToBasket part={part} compact describedBy={partNameId(part)} />
          </PartCard>
        )}
      />
    </>
  );
}
