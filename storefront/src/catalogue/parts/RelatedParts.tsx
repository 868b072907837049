import type { KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import type { Part, PartDetail } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { canOrder } from '@motorcycle-parts/shared/catalogue/parts/sellable-range';
import { describeLack } from '@motorcycle-parts/shared/catalogue/parts/wait-words';
import type { ReactElement } from 'react';
import { Notice } from '../../platform/ui/Notice.tsx';
import { PartPrice } from '../prices/PartPrice.tsx';
import { taxWords } from '../prices/shown-price.ts';
import { partAddress } from './part-address.ts';

interface Props {
  part: PartDetail;
  /** The bike that links carry on. */
  bike: KnownBike | null;
}

const OPTION =
  'block rounded border border-steel-500 px-4 py-2 hover:border-ink aria-[current]:border-ink aria-[current]:bg-ink aria-[current]:text-white';

function Replacement({ part, bike }: Pick<Props, 'bike'> & { part: Part }): ReactElement {
  return (
    <Notice>
      This part has been replaced by{' '}
      <a href={partAddress(part, bike)} className="link">
        {part.name}
      </a>{' '}
      (
      <span data-price>
        <PartPrice part={part} className="text-inherit!" wasClassName="" />
        {taxWords(part) && ` ${taxWords(part)}`},{' '}
      </span>
      {part.inStock ? 'in stock' : describeLack(part).toLowerCase()}).
    </Notice>
  );
}

function FamilySwitcher({ part, bike }: Props): ReactElement {
  return (
    <nav aria-labelledby="options-title">
      <p id="options-title" className="eyebrow mb-2 text-steel-700">
        Sizes and colours
      </p>
      <ul className="flex flex-wrap gap-2">
        {part.options.map((option) => (
          <li key={option._id} className="min-w-0">
            <a
              href={partAddress(option, bike)}
              aria-current={option._id === part._id ? 'page' : undefined}
              className={`${OPTION} ${canOrder(option.sellable) ? '' : 'border-dashed'}`}
            >
              <span className="block font-semibold wrap-anywhere">{option.optionLabel || option.name}</span>{' '}
              <span data-price className="block text-sm">
                {canOrder(option.sellable) ? (
                  <PartPrice part={option} className="text-inherit!" wasClassName="ml-1" />
                ) : (
                  'Sold out'
                )}
              </span>{' '}
              {option.backorder && !option.inStock && (
                <span className="block text-sm">{describeLack(option)}</span>
              )}
            </a>
          </li>
        ))}
      </ul>
    </nav>
  );
}

/** What replaces a part, and its other sizes and colours. */
export function RelatedParts({ part, bike }: Props): ReactElement {
  return (
    <>
      {part.replacement && <Replacement part={part.replacement} bike={bike} />}
      {part.options.length > 0 && <FamilySwitcher part={part} bike={bike} />}
    </>
  );
}
