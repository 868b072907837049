import { Box, type SxProps } from '@mui/material';
import type { ReactNode } from 'react';
import { When } from './figures.tsx';
import { Detail } from './Text.tsx';

export interface Entry {
  key: string;
  picture?: ReactNode;
  title: ReactNode;
  text?: ReactNode;
  /** When it happened, if it is history. */
  at?: string;
  detail?: string | null | false;
  /** A figure, badge or button at the end of the row. */
  aside?: ReactNode;
}

interface Props<Item> {
  label?: string;
  items: Item[];
  entry: (item: Item) => Entry;
  /** Sets them in two columns, without rules between them. */
  paired?: boolean;
  sx?: SxProps;
}

const style = {
  m: 0,
  p: 0,
  typography: 'body2',
  '& > li': { display: 'flex', alignItems: 'center', gap: 1.5, py: 1 },
  '& > li + li': { borderTop: 1, borderColor: 'divider' },
  '& > li:first-of-type': { pt: 0 },
  '& > li:last-of-type': { pb: 0 },
};

const pairs = {
  display: 'grid',
  gridTemplateColumns: { sm: '1fr 1fr' },
  gap: 1.5,
  '&& > li': { alignItems: 'start', p: 0, border: 0 },
};

/** The rows of a card or a dialog, where a table would be too much. */
export function Entries<Item>({ label, items, entry, paired, sx }: Props<Item>): ReactNode {
  if (items.length === 0) return null;
  return (
    <Box component="ul" aria-label={label} sx={{ ...style, ...(paired && pairs), ...sx }}>
      {items.map(entry).map(({ key, picture, title, text, at, detail, aside }) => (
        <li key={key}>
          {picture}
          <Box sx={{ flex: 1, minWidth: 0, overflowWrap: 'anywhere' }}>
            <Box sx={{ fontWeight: 600 }}>{title}</Box>
            {text}
            <Detail>
              {at && <When at={at} withTime />}
              {at && detail ? ` · ${detail}` : detail}
            </Detail>
          </Box>
          {aside}
        </li>
      ))}
    </Box>
  );
}
