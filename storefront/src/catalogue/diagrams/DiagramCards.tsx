import type { DiagramCard } from '@motorcycle-parts/shared/catalogue/diagrams/diagram-schemas';
import type { KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { srcSetOf } from '@motorcycle-parts/shared/catalogue/images/image-sizes';
import { counted } from '@motorcycle-parts/shared/platform/locale/locale';
import type { ReactElement } from 'react';
import { diagramAddress } from './diagram-address.ts';

/** `refs` are a part's references, in a list of the diagrams that it is in. */
type Card = DiagramCard & { refs?: string[] };

interface Props {
  diagrams: Card[];
  /** The bike that the links carry on. */
  bike?: KnownBike | null;
  /** How many of the pictures are in view as the page opens, and so are loaded at once. */
  inView?: number;
}

function captionOf({ refs = [], parts, sample }: Card): string {
  const contents = refs.length > 0 ? `No. ${refs.join(', ')}` : counted(parts, 'part');
  return sample ? `${contents} · Sample` : contents;
}

/** Links to diagrams, each with its picture. They need no script. */
export function DiagramCards({ diagrams, bike = null, inView = 0 }: Props): ReactElement {
  return (
    <ul className="grid grid-cols-2 gap-3 sm:grid-cols-3 sm:gap-5 lg:grid-cols-4">
      {diagrams.map((diagram, index) => (
        <li key={diagram._id} className="grid">
          <a
            href={diagramAddress(diagram, bike, diagram.refs?.[0])}
            className="group min-w-0 overflow-hidden rounded-lg border border-steel-300 bg-white hover:border-ink"
          >
            <img
              loading={index < inView ? 'eager' : 'lazy'}
              sizes="(min-width: 64rem) 18rem, (min-width: 40rem) 30vw, 45vw"
              srcSet={srcSetOf(diagram.image)}
              src={diagram.image}
              alt=""
              width={400}
              height={300}
              className="aspect-4/3 w-full object-contain p-2"
            />
            <span className="block border-t border-steel-100 px-3 py-2.5">
              <span className="line-clamp-2 leading-snug font-semibold wrap-anywhere group-hover:text-accent">
                {diagram.name}
              </span>{' '}
              <span className="block truncate text-sm text-steel-700">{captionOf(diagram)}</span>
            </span>
          </a>
        </li>
      ))}
    </ul>
  );
}
