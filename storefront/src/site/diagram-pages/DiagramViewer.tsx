import { referencesOf } from '@motorcycle-parts/shared/catalogue/diagrams/references';
import type { KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { type FocusEvent, type MouseEvent, type ReactElement, useCallback, useMemo, useState } from 'react';
import { DiagramPicture } from '../../catalogue/diagrams/DiagramPicture.tsx';
import { referenceId } from '../../catalogue/diagrams/diagram-address.ts';
import { ServedBikes } from '../../catalogue/diagrams/ServedBikes.tsx';
import { referenceAt } from '../../catalogue/diagrams/Spots.tsx';
import { useChoice } from '../../catalogue/diagrams/use-choice.ts';
import { perUnit } from '../../catalogue/prices/shown-price.ts';
import { Failed } from '../../platform/ui/States.tsx';
import { addToBasket, quantityIn } from '../../selling/basket/basket.ts';
import { useBasket } from '../../selling/basket/use-basket.ts';
import { type Added, AddedNote } from './AddedNote.tsx';
import { ReferenceRows } from './ReferenceRows.tsx';
import { type RenderedDiagram, useDiagram } from './use-diagram.ts';

interface Props extends RenderedDiagram {
  /** The bike that the page's address names. */
  linkedBike: KnownBike | null;
}

/** A diagram's picture beside its list. Choosing in either lights up the other. */
export function DiagramViewer({ linkedBike, ...rendered }: Props): ReactElement {
  const { diagram, bike, awaitsPrices, error, retry } = useDiagram(rendered);
  const references = useMemo(() => referencesOf(diagram.items), [diagram.items]);
  const choice = useChoice(references);
  const basket = useBasket();
  const [added, setAdded] = useState<Added>();
  const add = useCallback((part: Part, quantity: number) => {
    setAdded({ name: part.name, message: addToBasket(part, quantity).message });
  }, []);
  const priced = diagram.items.find(({ part }) => part)?.part;

  function closeNote(): void {
    setAdded(undefined);
    if (choice.chosen)
      document.getElementById(referenceId(choice.chosen.ref))?.focus({ preventScroll: true });
  }

  function chooseRow({ target, type }: MouseEvent | FocusEvent): void {
    const ref = referenceAt(target);
    if (!ref) return;
    if (type === 'click') choice.remember(ref);
    if (type === 'click' || ref !== choice.chosen?.ref) choice.choose(ref, 'list');
  }

  return (
    <>
      <ServedBikes diagram={diagram} bike={bike} />
      <div
        className="diagram"
        onPointerOver={({ target, pointerType }) =>
          pointerType === 'mouse' && choice.point(referenceAt(target))
        }
        onPointerLeave={() => choice.point(undefined)}
      >
        <div>
          <DiagramPicture diagram={diagram} references={references} choice={choice} />
        </div>
        <section
          aria-labelledby="parts-title"
          className={`pb-16 ${awaitsPrices ? '**:data-price:invisible' : ''}`}
        >
          {diagram.note && <p className="px-2.5 pt-2 whitespace-pre-line text-graphite">{diagram.note}</p>}
          <div className="flex items-baseline justify-between gap-4 border-b border-steel-300 px-2.5 py-2">
            <h2 id="parts-title" className="title text-xl">
              Parts
            </h2>
            {priced && (
              <p data-price className="text-sm text-steel-700">
                Prices are {perUnit(priced)}
              </p>
            )}
          </div>
          {awaitsPrices && error && (
            <Failed title="Your prices could not be loaded" error={error} retry={retry} />
          )}
          {references.length === 0 && (
            <p className="p-2.5 text-steel-700">This diagram has no list of parts yet.</p>
          )}
          {/* biome-ignore lint/a11y/useKeyWithClickEvents: a keyboard chooses a row by the focus */}
          <ul className="diagram-list" onClick={chooseRow} onFocus={chooseRow}>
            {references.map((reference) => (
              <ReferenceRows
                key={reference.ref}
                reference={reference}
                slug={diagram.slug}
                isLit={reference.ref === choice.chosen?.ref}
                isPointed={reference.ref === choice.pointed}
                inBasket={reference.items.map(({ part }) => (part ? quantityIn(basket, part._id) : 0)).join()}
                onAdd={add}
                diagramFit={diagram.fit}
                {...{ bike, linkedBike }}
              />
            ))}
          </ul>
        </section>
      </div>
      <AddedNote added={added} onClose={closeNote} />
    </>
  );
}
