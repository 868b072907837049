import type { PartImage } from '@motorcycle-parts/shared/catalogue/images/image-schemas';
import { IMAGE_WIDTHS, srcSetOf, ZOOM_WIDTH } from '@motorcycle-parts/shared/catalogue/images/image-sizes';
import { type MouseEvent, type ReactElement, useLayoutEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { Icon } from '../../platform/ui/Icon.tsx';
import { ROUND_BUTTON, SLIDE, SlideControls, STRIP } from './SlideControls.tsx';
import { useSlides } from './use-slides.ts';

const WIDTHS = [...IMAGE_WIDTHS, ZOOM_WIDTH];

/** Scrolls a magnified picture so that the spot under the pointer is the same as in the whole picture. */
function panTo(frame: Element | undefined, x: number, y: number): void {
  frame?.scrollTo(
    (x / innerWidth) * (frame.scrollWidth - frame.clientWidth),
    (y / innerHeight) * (frame.scrollHeight - frame.clientHeight),
  );
}

interface Props {
  images: PartImage[];
  start: number;
  /** It is told which picture was seen last. */
  onClose: (index: number) => void;
}

/** The pictures on the whole screen. A click magnifies one, which then follows the mouse or is moved by a finger. */
export function Zoom({ images, start, onClose }: Props): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  const slides = useSlides(images.length);
  const { current, strip } = slides;
  const [magnified, setMagnified] = useState<number>();
  const isMagnified = magnified === current;
  const frame = (): Element | undefined => strip.ref.current?.children[current];

  useLayoutEffect(() => {
    dialog.current?.showModal();
    slides.show(start);
  }, []);

  function magnify(x: number, y: number): void {
    flushSync(() => setMagnified(isMagnified ? undefined : current));
    panTo(frame(), x, y);
  }

  return (
    <dialog
      ref={dialog}
      aria-label="Enlarged pictures"
      onClose={() => onClose(current)}
      // While a picture is magnified, the arrow keys move about in it.
      onKeyDown={(event) => isMagnified || slides.onKey(event)}
      className="size-full max-h-none max-w-none bg-white"
    >
      <button
        type="button"
        aria-label="Close"
        onClick={() => dialog.current?.close()}
        className={`${ROUND_BUTTON} top-3 right-3 z-10`}
      >
        <Icon name="close" className="size-6" />
      </button>
      <div {...strip} className={`h-full ${STRIP}`}>
        {images.map(({ url, alt }, index) => {
          const isLarge = isMagnified && index === current;
          return (
            <button
              key={url}
              type="button"
              aria-pressed={isLarge}
              tabIndex={index === current ? 0 : -1}
              onClick={({ detail, clientX, clientY }: MouseEvent) =>
                detail ? magnify(clientX, clientY) : magnify(innerWidth / 2, innerHeight / 2)
              }
              onPointerMove={({ pointerType, clientX, clientY }) =>
                pointerType === 'mouse' && panTo(frame(), clientX, clientY)
              }
              className={`${SLIDE} overflow-auto -outline-offset-2 [scrollbar-width:none] ${isLarge ? 'cursor-zoom-out! overscroll-contain' : 'cursor-zoom-in!'}`}
            >
              <span className="sr-only">Magnify</span>
              <img
                loading={index === current ? 'eager' : 'lazy'}
                sizes={isLarge ? '300vw' : '100vw'}
                srcSet={srcSetOf(url, WIDTHS)}
                src={url}
                alt={alt}
                className={`max-w-none object-contain ${isLarge ? 'h-[200dvh] w-[200vw] portrait:h-[max(100dvh,300vw)] portrait:w-[300vw]' : 'h-dvh w-full'}`}
              />
            </button>
          );
        })}
      </div>
      <span className={`${ROUND_BUTTON} pointer-events-none right-3 bottom-3`}>
        <Icon name={isMagnified ? 'magnify-minus-outline' : 'magnify-plus-outline'} className="size-6" />
      </span>
      <SlideControls slides={slides} />
    </dialog>
  );
}
