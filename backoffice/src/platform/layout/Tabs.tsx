import { formatCount } from '@motorcycle-parts/shared/platform/locale/locale';
import { Box, ButtonBase, type SxProps } from '@mui/material';
import type { ReactElement } from 'react';
import { Badge } from '../display/Text.tsx';
import { COLOURS } from '../theme/colours.ts';

// Tabs wrap and never scroll, so that a phone hides none of them.
export const tabRowStyle = { display: 'flex', flexWrap: 'wrap', gap: 0.5 };

export const tabStyle = {
  gap: 0.75,
  px: { xs: 1, sm: 1.5 },
  py: 0.9,
  borderRadius: 1,
  font: 'inherit',
  fontSize: { xs: '0.875rem', sm: '0.9375rem' },
  fontWeight: 600,
  color: COLOURS.steel,
  '&:hover': { color: COLOURS.ink, bgcolor: COLOURS.line },
  '&.active, &[aria-pressed="true"]': { color: COLOURS.white, bgcolor: COLOURS.graphite },
};

interface Props<Value> {
  label: string;
  tabs: { value: Value; label: string; count?: number }[];
  value: Value;
  onChange: (value: Value) => void;
  sx?: SxProps;
}

export function Tabs<Value>({ label, tabs, value, onChange, sx }: Props<Value>): ReactElement {
  return (
    <Box role="group" aria-label={label} sx={{ ...tabRowStyle, ...sx }}>
      {tabs.map((tab) => (
        <ButtonBase
          key={tab.label}
          aria-pressed={tab.value === value}
          onClick={() => onChange(tab.value)}
          sx={tabStyle}
        >
          {tab.label} {tab.count !== undefined && <Badge>{formatCount(tab.count)}</Badge>}
        </ButtonBase>
      ))}
    </Box>
  );
}
