import { describeBike, describeYears } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import type { Fitment } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import RemoveIcon from '@mui/icons-material/Close';
import EditIcon from '@mui/icons-material/EditOutlined';
import Box from '@mui/material/Box';
import IconButton from '@mui/material/IconButton';
import ListItem from '@mui/material/ListItem';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { Detail } from '../../platform/display/Detail.tsx';
import { describeRow } from './fitment-rows.ts';

interface Props {
  row: Fitment;
  edit: () => void;
  remove: () => void;
}

export function FitmentRow({ row, edit, remove }: Props): ReactElement {
  return (
    <ListItem divider disableGutters sx={{ py: 0.5 }}>
      <Box sx={{ flex: 1, minWidth: 0, overflowWrap: 'anywhere' }}>
        <Box sx={{ display: { sm: 'flex' }, alignItems: 'baseline', gap: 2, pr: 2 }}>
          <Typography sx={{ flex: 1, fontWeight: 600 }}>{describeBike(row)}</Typography>
          <Typography variant="body2">{describeYears(row)}</Typography>
        </Box>
        <Detail>{row.note}</Detail>
      </Box>
      <IconButton aria-label={`Change ${describeRow(row)}`} onClick={edit}>
        <EditIcon fontSize="small" />
      </IconButton>
      <IconButton aria-label={`Remove ${describeRow(row)}`} onClick={remove}>
        <RemoveIcon fontSize="small" />
      </IconButton>
    </ListItem>
  );
}
