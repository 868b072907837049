import DownIcon from '@mui/icons-material/ArrowDownward';
import UpIcon from '@mui/icons-material/ArrowUpward';
import { IconButton } from '@mui/material';
import type { ReactElement } from 'react';

interface Props {
  name: string;
  index: number;
  total: number;
  onMove: (to: number) => void;
}

/** Moves an item of a list by one place. At the ends a button is not disabled, which would drop the focus. */
export function MoveButtons({ name, index, total, onMove }: Props): ReactElement {
  const button = (way: string, to: number, icon: ReactElement): ReactElement => {
    const isPossible = to >= 0 && to < total;
    return (
      <IconButton
        size="small"
        aria-label={`Move ${name} ${way}`}
        aria-disabled={!isPossible}
        onClick={() => isPossible && onMove(to)}
        sx={{ opacity: isPossible ? 1 : 0.3 }}
      >
        {icon}
      </IconButton>
    );
  };
  return (
    <>
      {button('up', index - 1, <UpIcon fontSize="small" />)}
      {button('down', index + 1, <DownIcon fontSize="small" />)}
    </>
  );
}
