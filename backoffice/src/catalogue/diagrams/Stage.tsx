import type { Spot } from '@motorcycle-parts/shared/catalogue/diagrams/diagram-schemas';
import { referencesOf } from '@motorcycle-parts/shared/catalogue/diagrams/references';
import { srcSetOf, ZOOM_WIDTH } from '@motorcycle-parts/shared/catalogue/images/image-sizes';
import { Alert, Box } from '@mui/material';
import {
  type KeyboardEvent,
  type MouseEvent,
  type ReactElement,
  type RefObject,
  useId,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { Detail } from '../../platform/display/Text.tsx';
import { COLOURS } from '../../platform/theme/colours.ts';
import { FOCUS_RING } from '../../platform/theme/components.ts';
import { choose, type Drawing, place, removeSpot, type SpotId, skip } from './drawing.ts';
import { nudged, pointedAt, standingAt } from './positions.ts';
import { SpotButton } from './SpotButton.tsx';
import type { Change } from './use-drawing.ts';

export interface Size {
  width: number;
  height: number;
}

/** The whole picture stays in sight between the tools above it and the form's foot. */
const HEIGHT = 'max(260px, 100dvh - 270px)';
const MIDDLE = { x: 0.5, y: 0.5 };

const centred = { position: 'absolute', transform: 'translate(-50%, -50%)', borderRadius: 13 };

const frame = {
  overflow: 'auto',
  maxHeight: HEIGHT,
  outline: `1px solid ${COLOURS.line}`,
  borderRadius: 1,
  bgcolor: 'background.default',
  userSelect: 'none',
  '&:has(.placer:focus-visible)': FOCUS_RING,
  '& img': { display: 'block', width: '100%', bgcolor: COLOURS.white },
  '& .placer': {
    position: 'absolute',
    inset: 0,
    width: '100%',
    p: 0,
    border: 0,
    outline: 0,
    background: 'none',
    cursor: 'crosshair',
  },
  '& .sight': {
    ...centred,
    display: 'none',
    width: 26,
    height: 26,
    border: `2px dashed ${COLOURS.accent}`,
    scrollMargin: 40,
  },
  '& .placer:focus-visible .sight': { display: 'block' },
  '& .spot': {
    ...centred,
    minWidth: 26,
    height: 26,
    px: 0.5,
    border: `2px solid ${COLOURS.white}`,
    font: 'inherit',
    fontSize: 13,
    fontWeight: 700,
    whiteSpace: 'nowrap',
    color: COLOURS.white,
    bgcolor: COLOURS.graphite,
    cursor: 'grab',
    touchAction: 'none',
    '&.selected': { bgcolor: COLOURS.accent },
    '&:focus-visible': FOCUS_RING,
  },
};

interface Props {
  image: string;
  drawing: Drawing;
  change: Change;
  zoom: number;
  zoomBy: (steps: number) => void;
  placer: RefObject<HTMLButtonElement | null>;
  onMeasured: (size: Size) => void;
}

/** The picture, on which a click places the chosen reference. For the keyboard, the arrow keys move a sight. */
export function Stage({ image, drawing, change, zoom, zoomBy, placer, onMeasured }: Props): ReactElement {
  const [ratio, setRatio] = useState(4 / 3);
  const [broken, setBroken] = useState('');
  const [sight, setSight] = useState<Spot>(MIDDLE);
  const view = useRef<HTMLDivElement>(null);
  const helpId = useId();

  // Zooming keeps the place of the last spot, or of the sight, in the middle.
  useLayoutEffect(() => {
    const box = view.current;
    box?.scrollTo(
      sight.x * box.scrollWidth - box.clientWidth / 2,
      sight.y * box.scrollHeight - box.clientHeight / 2,
    );
  }, [zoom]);

  function onClick(event: MouseEvent): void {
    const spot = event.detail === 0 ? sight : pointedAt(event);
    setSight(spot);
    change((now) => place(event.shiftKey && now.selected ? choose(now, now.selected.ref) : now, spot));
  }

  function onKey(event: KeyboardEvent): void {
    const to = nudged(sight, event);
    const ring = event.currentTarget.firstElementChild;
    if (to) {
      setSight(to);
      requestAnimationFrame(() => ring?.scrollIntoView({ block: 'nearest', inline: 'nearest' }));
    }
    if (event.ctrlKey || event.metaKey) return;
    if (event.key.toLowerCase() === 's') change(skip);
    if (['+', '=', '-'].includes(event.key)) zoomBy(event.key === '-' ? -1 : 1);
  }

  function remove(id: SpotId): void {
    change((now) => removeSpot(now, id));
    placer.current?.focus({ preventScroll: true });
  }

  function measure({ naturalWidth: width, naturalHeight: height }: HTMLImageElement): void {
    if (!width || !height) return;
    setRatio(width / height);
    onMeasured({ width, height });
  }

  if (broken === image) return <Alert severity="error">The picture cannot be loaded. Choose it again.</Alert>;
  const { selected } = drawing;
  return (
    <>
      <Box ref={view} sx={frame}>
        <Box
          sx={{ position: 'relative', mx: 'auto', overflow: 'clip' }}
          style={{ width: `calc(min(100%, ${HEIGHT} * ${ratio} - 1px) * ${zoom})` }}
        >
          <img
            src={image}
            srcSet={srcSetOf(image, [ZOOM_WIDTH])}
            alt="The diagram"
            onLoad={({ currentTarget }) => measure(currentTarget)}
            onError={() => setBroken(image)}
          />
          <button
            type="button"
            className="placer"
            ref={placer}
            aria-label="Place a spot"
            aria-describedby={helpId}
            onClick={onClick}
            onKeyDown={onKey}
          >
            <span className="sight" style={standingAt(sight)} />
          </button>
          {referencesOf(drawing.items).flatMap(({ ref, spots }) =>
            spots.map((spot, at) => {
              const label = spots.length > 1 ? `Spot ${ref}, ${at + 1} of ${spots.length}` : `Spot ${ref}`;
              const id = { ref, place: at };
              const isSelected = selected?.ref === ref && selected.place === at;
              return (
                <SpotButton
                  key={label}
                  {...{ id, spot, label, isSelected, change }}
                  onRemove={() => remove(id)}
                />
              );
            }),
          )}
        </Box>
      </Box>
      <Detail>
        <span id={helpId}>
          Drag a spot to move it. Shift and a click gives the last reference another spot. Keys: the arrows
          aim (finely with Shift), Enter places, S skips, + and − zoom, and Delete removes a spot.
        </span>
      </Detail>
    </>
  );
}
