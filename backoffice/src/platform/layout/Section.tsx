import { Box, Card, Stack, type SxProps, Typography } from '@mui/material';
import { createContext, type ReactElement, type ReactNode, useId } from 'react';

interface Props {
  title: string;
  hint?: string;
  children?: ReactNode;
}

const ownWidth = { '& > .MuiButton-root': { alignSelf: 'flex-start' } };
const panel = { gap: 1, p: 2, borderRadius: 1, bgcolor: 'background.default', typography: 'body2' };

/** True inside a section, where a whole screen's picture or spinner would push the other sections away. */
export const InSection = createContext(false);

/** A titled card. Pages are made of these. */
export function Section({ title, hint, children }: Props): ReactElement {
  const titleId = useId();
  return (
    <Card component="section" aria-labelledby={titleId} sx={{ p: { xs: 2, sm: 2.5 } }}>
      <Typography id={titleId} variant="h2">
        {title}
      </Typography>
      {hint && (
        <Typography variant="body2" color="textSecondary" sx={{ mt: 0.5, maxWidth: '75ch' }}>
          {hint}
        </Typography>
      )}
      <InSection value>{children && <Stack sx={{ mt: 2, gap: 2, ...ownWidth }}>{children}</Stack>}</InSection>
    </Card>
  );
}

/** A tinted box inside a section. */
export function Panel({ children }: { children: ReactNode }): ReactElement {
  return <Stack sx={{ ...panel, ...ownWidth }}>{children}</Stack>;
}

/** Buttons or the like side by side, on as many lines as they need. */
export function Wrap({ children, sx }: { children: ReactNode; sx?: SxProps }): ReactElement {
  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1, ...sx }}>{children}</Box>
  );
}

/** Sections in a wide and a narrow column, or in one where there is no room. */
export function Columns({ children, side }: { children: ReactNode; side: ReactNode }): ReactElement {
  return (
    <Box sx={{ display: 'grid', gap: 2, gridTemplateColumns: { xs: '100%', lg: 'minmax(0, 1fr) 340px' } }}>
      <Stack spacing={2}>{children}</Stack>
      <Stack spacing={2}>{side}</Stack>
    </Box>
  );
}
