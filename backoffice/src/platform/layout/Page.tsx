import BackIcon from '@mui/icons-material/ArrowBack';
import Box from '@mui/material/Box';
import Link from '@mui/material/Link';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { type ReactElement, type ReactNode, useEffect } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { Clamp } from '../display/Clamp.tsx';

export interface PageProps {
  title: string;
  /** Shown under the title. */
  summary?: ReactNode;
  parent?: { to: string; label: string };
  actions?: ReactNode;
  children: ReactNode;
}

export function useDocumentTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Back office · Motorcycle Parts`;
  }, [title]);
}

export function Page({ title, summary, parent, actions, children }: PageProps): ReactElement {
  useDocumentTitle(title);
  return (
    <Box sx={{ maxWidth: 1200, mx: 'auto' }}>
      {parent && (
        <Link
          component={RouterLink}
          to={parent.to}
          variant="body2"
          color="textSecondary"
          sx={{ display: 'inline-flex', alignItems: 'center', gap: 0.5, mb: 1, displayPrint: 'none' }}
        >
          <BackIcon fontSize="inherit" />
          {parent.label}
        </Link>
      )}
      <Stack
        direction="row"
        sx={{
          flexWrap: { xs: 'wrap', lg: 'nowrap' },
          alignItems: 'flex-start',
          gap: 1.5,
          mb: 2.5,
        }}
      >
        <Box sx={{ flex: '1 1 auto', minWidth: 0 }}>
          <Typography variant="h1">
            <Clamp>{title}</Clamp>
          </Typography>
          {summary && (
            <Box
              sx={{
                display: 'flex',
                flexWrap: 'wrap',
                alignItems: 'center',
                gap: 1,
                mt: 0.75,
                color: 'text.secondary',
              }}
            >
              {summary}
            </Box>
          )}
        </Box>
        {actions && (
          <Stack
            direction="row"
            sx={{ flexWrap: 'wrap', flexShrink: { lg: 0 }, gap: 1, displayPrint: 'none' }}
          >
            {actions}
          </Stack>
        )}
      </Stack>
      {children}
    </Box>
  );
}
