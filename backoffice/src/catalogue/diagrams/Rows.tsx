import { referencesOf } from '@motorcycle-parts/shared/catalogue/diagrams/references';
import { counted } from '@motorcycle-parts/shared/platform/locale/locale';
import RemoveIcon from '@mui/icons-material/Close';
import EditIcon from '@mui/icons-material/EditOutlined';
import { Box, Button } from '@mui/material';
import { memo, type ReactElement, useEffect, useRef } from 'react';
import { DialogButton } from '../../platform/actions/DialogButton.tsx';
import { ICON_BUTTON } from '../../platform/actions/RecordButtons.tsx';
import { Detail } from '../../platform/display/Text.tsx';
import { COLOURS, TONES } from '../../platform/theme/colours.ts';
import { FOCUS_RING } from '../../platform/theme/components.ts';
import { changeRow, choose, type Drawing, type ItemRow, removeRow, targetOf } from './drawing.ts';
import { RowDialog } from './RowDialog.tsx';
import type { Change } from './use-drawing.ts';
import type { Match } from './use-matches.ts';

const style = {
  position: 'relative',
  m: 0,
  p: 0,
  maxHeight: 'max(320px, 100dvh - 260px)',
  overflowY: 'auto',
  typography: 'body2',
  '& li': { display: 'flex', alignItems: 'center', py: 0.5, pl: 0.75, borderTop: 1, borderColor: 'divider' },
  '& li[aria-current="true"]': { bgcolor: TONES.waiting.backgroundColor },
  '& .words': { flex: 1, minWidth: 0, ml: 1.25, lineHeight: 1.25, overflowWrap: 'anywhere' },
  '& .match': { fontSize: '0.8125rem', minHeight: '1.25em', color: TONES.good.color },
  '& .match.none': { color: TONES.waiting.color },
  '& .ref': {
    minWidth: 32,
    height: 32,
    px: 0.5,
    border: `1px dashed ${COLOURS.steel}`,
    borderRadius: 4,
    font: 'inherit',
    fontWeight: 700,
    color: COLOURS.ink,
    bgcolor: COLOURS.white,
    cursor: 'pointer',
    '&.placed': { border: 0, color: COLOURS.white, bgcolor: COLOURS.graphite },
    '&:focus-visible': FOCUS_RING,
  },
};

interface LineProps extends Omit<ItemRow, 'ref'> {
  reference: string;
  index: number;
  spots: number;
  isTarget: boolean;
  match: Match;
  change: Change;
  onChosen: () => void;
}

const Line = memo(function Line(props: LineProps): ReactElement {
  const { reference: ref, index, spots, isTarget, match, change, onChosen, ...row } = props;
  const what = `${ref} ${row.name || row.number}`.trim();

  function onChoose(): void {
    change((now) => choose(now, ref));
    onChosen();
  }

  return (
    <li aria-current={isTarget}>
      <button
        type="button"
        className={spots > 0 ? 'ref placed' : 'ref'}
        aria-label={`Place ${ref}, which has ${counted(spots, 'spot')}`}
        onClick={onChoose}
      >
        {ref}
      </button>
      <div className="words">
        <strong>{row.name}</strong>
        <Detail>{[row.number, `Qty ${row.quantity}`, row.remark].filter(Boolean).join(' · ')}</Detail>
        <div className={match ? 'match' : 'match none'}>
          {match === null ? 'Not in your shop' : match && `✓ ${match}`}
        </div>
      </div>
      <DialogButton
        {...ICON_BUTTON}
        aria-label={`Change ${what}`}
        label={<EditIcon fontSize="small" />}
        opens={
          <RowDialog row={{ ...row, ref }} keep={(kept) => change((now) => changeRow(now, index, kept))} />
        }
      />
      <Button
        {...ICON_BUTTON}
        aria-label={`Remove ${what}`}
        onClick={() => change((now) => removeRow(now, index))}
      >
        <RemoveIcon fontSize="small" />
      </Button>
    </li>
  );
});

type Props = Pick<LineProps, 'change' | 'onChosen'> & { drawing: Drawing; matches: Match[] };

export function Rows({ drawing, matches, ...actions }: Props): ReactElement {
  const list = useRef<HTMLUListElement>(null);
  const target = targetOf(drawing);
  const placed = new Map(referencesOf(drawing.items).map(({ ref, spots }) => [ref, spots.length]));

  // Only the list scrolls to the next reference, because the page must hold still under the pointer.
  useEffect(() => {
    const [box, line] = [list.current, list.current?.querySelector<HTMLElement>('[aria-current="true"]')];
    if (target && box && line) box.scrollTop = line.offsetTop - box.clientHeight / 3;
  }, [target]);

  return (
    <Box component="ul" aria-label="Rows" ref={list} sx={style}>
      {drawing.items.map(({ ref, spots, ...row }, index) => (
        <Line
          key={index}
          {...row}
          {...actions}
          reference={ref}
          index={index}
          spots={placed.get(ref) ?? 0}
          isTarget={ref === target}
          match={matches[index]}
        />
      ))}
    </Box>
  );
}
