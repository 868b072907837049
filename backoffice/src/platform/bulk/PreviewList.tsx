import { Box, ListItem, List as MuiList } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { Clamp } from '../display/Clamp.tsx';
import { Detail } from '../display/Detail.tsx';

/** The rows that a bulk action is about to change. `more` is how many are not listed. */
export function PreviewList({ more = 0, children }: { more?: number; children: ReactNode }): ReactElement {
  return (
    <div>
      <MuiList disablePadding aria-label="Preview" sx={{ borderTop: 1, borderColor: 'divider', mb: 1 }}>
        {children}
      </MuiList>
      {more > 0 && <Detail>and {more.toLocaleString('en')} more</Detail>}
    </div>
  );
}

export function PreviewItem({
  name,
  detail,
  children,
}: {
  name: string;
  detail: string;
  children: ReactNode;
}): ReactElement {
  return (
    <ListItem divider disableGutters sx={{ gap: 2, py: 0.5, typography: 'body2' }}>
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <Clamp lines={1}>{name}</Clamp>
        <Detail>
          <Clamp lines={1}>{detail}</Clamp>
        </Detail>
      </Box>
      <span>{children}</span>
    </ListItem>
  );
}
