import { referencesOf } from '@motorcycle-parts/shared/catalogue/diagrams/references';
import { counted } from '@motorcycle-parts/shared/platform/locale/locale';
import ZoomInIcon from '@mui/icons-material/ZoomIn';
import ZoomOutIcon from '@mui/icons-material/ZoomOut';
import { Box, Button, Typography } from '@mui/material';
import { type ComponentProps, type ReactElement, type ReactNode, useState } from 'react';
import { ICON_BUTTON } from '../../platform/actions/RecordButtons.tsx';
import { Wrap } from '../../platform/layout/Section.tsx';
import { COLOURS } from '../../platform/theme/colours.ts';
import { choose, type Drawing, removeSpot, skip, targetOf } from './drawing.ts';
import { Stage } from './Stage.tsx';

const ZOOMS = [1, 1.5, 2, 3, 4, 6];

const chip = { px: 1, mx: 0.5, borderRadius: 3, color: COLOURS.white, bgcolor: COLOURS.accent };

function instruction(drawing: Drawing): ReactNode {
  const target = targetOf(drawing);
  const row = drawing.items.find(({ ref }) => ref === target);
  const open = referencesOf(drawing.items).filter(({ spots }) => spots.length === 0);
  if (drawing.items.length === 0) return 'Paste the list, and then click each spot.';
  if (!row)
    return open.length > 0
      ? `Done, with ${counted(open.length, 'reference')} skipped.`
      : 'Every reference has its spot.';
  return (
    <>
      Click {open.some(({ ref }) => ref === target) ? 'the spot of' : 'another spot of'}{' '}
      <Box component="strong" sx={chip}>
        {row.ref}
      </Box>{' '}
      <strong>{row.name || row.number}</strong>
    </>
  );
}

type Props = Omit<ComponentProps<typeof Stage>, 'zoom' | 'zoomBy'> & { undo?: () => void };

/** The picture with its tools. They keep their height, so that the picture never moves between two clicks. */
export function Placing({ undo, ...stage }: Props): ReactElement {
  const { drawing, change } = stage;
  const { selected } = drawing;
  const [level, setLevel] = useState(0);
  const zoomBy = (steps: number): void => setLevel(Math.min(Math.max(level + steps, 0), ZOOMS.length - 1));

  // The picture takes the focus back, so that the keyboard goes on placing, even if the tool is then disabled.
  function tool(label: string, act: (() => void) | false | undefined): ReactElement {
    function onClick(): void {
      if (act) act();
      stage.placer.current?.focus({ preventScroll: true });
    }
    return (
      <Button size="small" disabled={!act} onClick={onClick}>
        {label}
      </Button>
    );
  }

  return (
    <>
      <Box sx={{ display: 'flex', alignItems: 'center' }}>
        <Typography role="status" noWrap sx={{ flex: 1 }}>
          {instruction(drawing)}
        </Typography>
        <Button {...ICON_BUTTON} aria-label="Zoom out" onClick={() => zoomBy(-1)}>
          <ZoomOutIcon />
        </Button>
        <Button {...ICON_BUTTON} aria-label="Zoom in" onClick={() => zoomBy(1)}>
          <ZoomInIcon />
        </Button>
      </Box>
      <Wrap sx={{ gap: { xs: 0.5, sm: 1 }, '& button': { minWidth: 0, px: { xs: 0.75, sm: 1.5 } } }}>
        {tool('Undo', undo)}
        {tool('Skip', targetOf(drawing) !== undefined && (() => change(skip)))}
        {tool('Another spot', selected && (() => change((now) => choose(now, selected.ref))))}
        {tool('Remove spot', selected && (() => change((now) => removeSpot(now, selected))))}
      </Wrap>
      <Stage {...stage} zoom={ZOOMS[level] ?? 1} zoomBy={zoomBy} />
    </>
  );
}
