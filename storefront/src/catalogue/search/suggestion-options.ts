import { isSameBike } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import type { KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { describeFit } from '@motorcycle-parts/shared/catalogue/fitment/verdict';
import { NO_PICTURE, srcSetOf } from '@motorcycle-parts/shared/catalogue/images/image-sizes';
import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { canOrder } from '@motorcycle-parts/shared/catalogue/parts/sellable-range';
import { describeLack } from '@motorcycle-parts/shared/catalogue/parts/wait-words';
import type { Suggestions } from '@motorcycle-parts/shared/catalogue/search/search-schemas';
import { counted } from '@motorcycle-parts/shared/platform/locale/locale';
import { FIT_LOOKS } from '../fitment/fit-looks.ts';
import { chosenBike } from '../garage/garage-storage.ts';
import { partAddress } from '../parts/part-address.ts';
import { formatPrice, taxWords } from '../prices/shown-price.ts';

const OPTION =
  'flex min-h-12 cursor-pointer items-center gap-3 px-4 py-2 hover:bg-paper aria-selected:bg-paper aria-selected:outline-2 aria-selected:-outline-offset-2 aria-selected:outline-mark';

/** Text goes in as text nodes, never as markup. */
function box(className: string, ...children: (Node | string)[]): HTMLElement {
  const element = Object.assign(document.createElement('div'), { className });
  element.append(...children);
  return element;
}

function picture(img: string): HTMLImageElement {
  const image = Object.assign(new Image(56, 42), {
    className: 'aspect-4/3 shrink-0 rounded bg-paper object-contain',
    alt: '',
    sizes: '56px',
    srcset: srcSetOf(img) ?? '',
    src: img || NO_PICTURE,
  });
  image.addEventListener('error', () => Object.assign(image, { srcset: '', src: NO_PICTURE }), {
    once: true,
  });
  return image;
}

function partOption(part: Part, bike: KnownBike | null): HTMLElement {
  const { fit, replaces } = part;
  const detail = replaces ? `Replaces ${replaces}` : [part.brand, part.sku].filter(Boolean).join(' · ');
  const about = box(
    'min-w-0 grow',
    box('truncate font-semibold', part.name),
    box('truncate text-sm text-steel-700', detail),
  );
  if (part.backorder && !part.inStock) about.append(box('text-sm text-steel-700', describeLack(part)));
  if (fit && bike) {
    const verdict = [describeFit(fit, bike), ...fit.notes].join(' · ');
    about.append(box(`text-sm wrap-anywhere ${FIT_LOOKS[fit.state].colour}`, verdict));
  }
  const price = box('title shrink-0 text-right text-xl', formatPrice(part, part.yourPrice));
  if (part.wasPrice)
    price.append(
      box(
        'font-sans text-sm font-normal text-steel-700 line-through',
        box('sr-only', 'was '),
        formatPrice(part, part.wasPrice),
      ),
    );
  const note = canOrder(part.sellable) ? taxWords(part) : 'Sold out';
  if (note) price.append(box('text-sm text-steel-700', note));
  const option = box(OPTION, picture(part.img), about, price);
  option.dataset.address = partAddress(part, isSameBike(bike, chosenBike()) ? null : bike);
  return option;
}

/** Each part's option has its address. The last has none, and stands for the whole search. */
export function suggestionOptions({ parts, total, fitFor }: Suggestions): HTMLElement[] {
  const whole = total > 0 ? `See the results: ${counted(total, 'part')}` : 'No part matches. Search anyway';
  const options = [
    ...parts.map((part) => partOption(part, fitFor)),
    box(`${OPTION} font-semibold text-accent`, whole),
  ];
  for (const [index, option] of options.entries()) {
    option.id = `suggestion-${index}`;
    option.setAttribute('role', 'option');
  }
  return options;
}
