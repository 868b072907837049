import type { PartImage } from '@motorcycle-parts/shared/catalogue/images/image-schemas';
import { type KeyboardEvent, type MouseEvent, type ReactElement, useEffect, useRef, useState } from 'react';
import { Icon } from '../../platform/ui/Icon.tsx';
import { PartPicture } from '../images/PartPicture.tsx';
import { ROUND_BUTTON, SLIDE, SlideControls, STRIP } from './SlideControls.tsx';
import { useSlides } from './use-slides.ts';
import { Zoom } from './Zoom.tsx';

// A phone's picture is a little wider than 320 px. Saying so would cost many phones a file of four times the pixels.
const SIZES = '(min-width: 640px) 600px, (min-width: 448px) calc(100vw - 32px), 320px';

function describe({ url, alt }: PartImage, index: number, name: string): PartImage {
  return { url, alt: alt || (index === 0 ? `Picture of ${name}` : `Picture ${index + 1} of ${name}`) };
}

function focusChild(parent: Element | null, index: number): void {
  (parent?.children[index] as HTMLElement | undefined)?.focus({ preventScroll: true });
}

/** A part's pictures. Without JavaScript they can still be swiped, a thumbnail leads to its picture, and that opens whole. */
export function Gallery({ name, images }: { name: string; images: PartImage[] }): ReactElement {
  const pictures = images.map((image, index) => describe(image, index, name));
  const slides = useSlides(pictures.length);
  const { current, show, strip } = slides;
  const thumbnails = useRef<HTMLDivElement>(null);
  const [isZoomed, setZoomed] = useState(false);

  // Browsers fetch lazy pictures long before they are in view, which holds up the first. Hidden ones are left alone.
  const [ahead, setAhead] = useState(0);
  useEffect(() => setAhead(1), []);

  useEffect(() => {
    const row = thumbnails.current;
    const thumbnail = row?.children[current] as HTMLElement | undefined;
    if (row && thumbnail)
      row.scrollTo({ left: thumbnail.offsetLeft - (row.clientWidth - thumbnail.offsetWidth) / 2 });
  }, [current]);

  /** Only the current picture's link is a stop for Tab. The arrow keys lead to the others. */
  function linkProps(index: number, act: () => void): object {
    return {
      tabIndex: index === current ? 0 : -1,
      onClick(event: MouseEvent) {
        if (event.ctrlKey || event.metaKey) return;
        event.preventDefault();
        act();
      },
      onKeyDown(event: KeyboardEvent) {
        const next = slides.onKey(event);
        if (next !== undefined) focusChild(event.currentTarget.parentElement, next);
      },
    };
  }

  function closeZoom(index: number): void {
    setZoomed(false);
    show(index);
    focusChild(strip.ref.current, index);
  }

  if (pictures.length === 0)
    return (
      <PartPicture first img="" alt={`There is no picture of ${name}`} sizes={SIZES} className="w-full" />
    );

  return (
    <section aria-label="Pictures" className="mx-auto max-w-150">
      <div className="relative">
        <div {...strip} className={`${STRIP} rounded-lg border border-steel-100`}>
          {pictures.map(({ url, alt }, index) => (
            <a
              key={url}
              id={`picture-${index + 1}`}
              href={url}
              aria-label={alt}
              {...linkProps(index, () => setZoomed(true))}
              className={`${SLIDE} cursor-zoom-in -outline-offset-2`}
            >
              <PartPicture
                square
                first={index === 0}
                img={url}
                alt={alt}
                sizes={SIZES}
                className={`w-full border-0! ${index > current + ahead ? 'not-noscript:hidden' : ''}`}
              />
            </a>
          ))}
        </div>
        <span className={`${ROUND_BUTTON} pointer-events-none right-2 bottom-2`}>
          <Icon name="magnify-plus-outline" className="size-6" />
        </span>
        <SlideControls slides={slides} />
      </div>
      {pictures.length > 1 && (
        <div
          ref={thumbnails}
          className="relative mt-2 flex gap-2 overflow-x-auto pb-1 [scrollbar-width:thin]"
        >
          {pictures.map(({ url }, index) => (
            <a
              key={url}
              href={`#picture-${index + 1}`}
              aria-label={`Show picture ${index + 1}`}
              aria-current={index === current || undefined}
              {...linkProps(index, () => show(index))}
              className="group w-14 shrink-0 -outline-offset-2 sm:w-18"
            >
              <PartPicture
                square
                img={url}
                sizes="72px"
                className="w-full group-hover:border-steel-500 not-noscript:group-aria-[current]:border-2 not-noscript:group-aria-[current]:border-ink"
              />
            </a>
          ))}
        </div>
      )}
      {isZoomed && <Zoom images={pictures} start={current} onClose={closeZoom} />}
    </section>
  );
}
