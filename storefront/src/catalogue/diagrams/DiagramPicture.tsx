import type { Diagram } from '@motorcycle-parts/shared/catalogue/diagrams/diagram-schemas';
import { IMAGE_WIDTHS, srcSetOf, ZOOM_WIDTH } from '@motorcycle-parts/shared/catalogue/images/image-sizes';
import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import { type DiagramReference, referenceName } from './diagram-rows.ts';
import { type Tap, watchGestures } from './gestures.ts';
import { Highlight, referenceAt, Spots } from './Spots.tsx';
import type { Choice } from './use-choice.ts';
import { useZoom } from './use-zoom.ts';
import { MAX_ZOOM, type Point } from './view.ts';
import { ZoomButtons } from './ZoomButtons.tsx';

/** However small a spot is drawn, a tap within this many pixels of its middle finds it. */
const REACH = 22;
const TAP_FACTOR = 2.5;
const SHARP = { sizes: `${ZOOM_WIDTH}px`, widths: [...IMAGE_WIDTHS, ZOOM_WIDTH] };

interface Props {
  diagram: Pick<Diagram, 'name' | 'image' | 'width' | 'height'>;
  references: DiagramReference[];
  choice: Choice;
}

export function DiagramPicture({ diagram, references, choice }: Props): ReactElement {
  const zoom = useZoom();
  const { view } = zoom;
  const isZoomed = view.zoom > 1;
  const [isSharp, setSharp] = useState(false);
  if (isZoomed && !isSharp) setSharp(true);
  const [lit, pointed] = [choice.chosen?.ref, choice.pointed].map((wanted) =>
    references.find(({ ref }) => ref === wanted),
  );

  const tap = useEffectEvent(({ target, point, byFinger }: Tap) => {
    const near = point ? zoom.near(references, point, REACH) : [];
    const ref = near[0] ?? referenceAt(target);
    if (ref) choice.choose(ref, 'picture');
    // A finger covered several spots, so they are spread out in case it meant another.
    if (byFinger && near.length > 1) zoom.zoomBy(TAP_FACTOR, point);
  });
  const doubleTap = useEffectEvent((point: Point) =>
    zoom.zoomBy(view.zoom < MAX_ZOOM ? TAP_FACTOR : 0, point),
  );
  const isZoomedNow = useEffectEvent(() => isZoomed);

  useEffect(() => {
    const frame = zoom.frame.current;
    return frame
      ? watchGestures(frame, { isZoomed: isZoomedNow, move: zoom.follow, tap, doubleTap })
      : undefined;
  }, []);

  useEffect(() => {
    if (lit && choice.chosen?.from !== 'picture') zoom.show(lit.spots);
  }, [choice.chosen]);

  const picture = {
    fetchPriority: 'high',
    sizes: '(min-width: 64rem) 44rem, calc(100vw - 2rem)',
    srcSet: srcSetOf(diagram.image),
    src: diagram.image,
    // A linked picture's size may be unknown. It takes its own shape when it arrives, inside the same frame.
    width: diagram.width ?? 800,
    height: diagram.height ?? 600,
  } as const;
  const magnified = { width: `${view.zoom * 100}%`, translate: `${-view.x * 100}% ${-view.y * 100}%` };

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys reach it from the picture and from the buttons
    <div className="overflow-clip rounded-lg border border-steel-300" onKeyDown={zoom.onKeyDown}>
      {/* biome-ignore lint/a11y/useSemanticElements: a fieldset is for the fields of a form */}
      <div
        ref={zoom.frame}
        role="group"
        aria-label="Picture"
        aria-describedby="picture-keys"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: with the focus, it is zoomed and moved by keys
        tabIndex={0}
        data-zoomed={isZoomed || undefined}
        className="diagram-frame"
      >
        <div className="diagram-fit">
          <img {...picture} alt="" />
          <div
            ref={zoom.sheet}
            className="diagram-sheet"
            data-glides={zoom.glides || undefined}
            style={isZoomed ? magnified : undefined}
          >
            <img
              {...picture}
              {...(isSharp && { sizes: SHARP.sizes, srcSet: srcSetOf(diagram.image, SHARP.widths) })}
              alt={`Exploded diagram: ${diagram.name}`}
            />
            <Spots references={references} />
            {pointed && <Highlight reference={pointed} look="pointed" />}
            {lit && <Highlight key={lit.ref} reference={lit} look="lit" />}
          </div>
        </div>
      </div>
      <div className="flex h-11 items-center gap-2 border-t border-steel-100 bg-paper pl-3 text-sm print:hidden">
        <p role="status" className="flex h-full min-w-0 grow items-center leading-tight wrap-anywhere">
          <span key={lit?.ref} className={`line-clamp-2 ${lit ? 'font-semibold' : 'text-steel-700'}`}>
            {lit ? referenceName(lit) : 'Choose a number to find its part'}
            {lit?.spots.length === 0 && ' (not marked in the picture)'}
          </span>
        </p>
        <p
          aria-hidden="true"
          className="shrink-0 text-steel-700 max-xl:hidden noscript:hidden pointer-coarse:hidden"
        >
          {isZoomed ? 'Drag to move' : 'Ctrl + wheel zooms'}
        </p>
        <ZoomButtons zoom={zoom} />
      </div>
      <p id="picture-keys" hidden>
        Plus and minus zoom, the arrow keys move, and 0 shows the whole picture. The list that follows has
        every part.
      </p>
    </div>
  );
}
