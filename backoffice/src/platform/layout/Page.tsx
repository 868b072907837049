import BackIcon from '@mui/icons-material/ArrowBack';
import { Box, Typography } from '@mui/material';
import { type ReactElement, type ReactNode, useEffect } from 'react';
import { Link } from 'react-admin';
import { Clamp } from '../display/Text.tsx';
import { useAppearance } from '../settings/use-shop.ts';
import { Wrap } from './Section.tsx';

export interface PageProps {
  title: string;
  /** Shown under the title. */
  summary?: ReactNode;
  parent?: { to: string; label: string };
  actions?: ReactNode;
  /** For a sheet that has its own heading, so that the page's is not printed. */
  isSheet?: boolean;
  children: ReactNode;
}

const heading = { flexWrap: { xs: 'wrap', lg: 'nowrap' }, alignItems: 'flex-start', gap: 1.5, mb: 2.5 };
const back = { display: 'inline-flex', alignItems: 'center', gap: 0.5, mb: 1, displayPrint: 'none' };

export function useDocumentTitle(title: string): void {
  const { name } = useAppearance();
  useEffect(() => {
    document.title = `${title} · Back office · ${name}`;
  }, [title, name]);
}

export function Page({ title, summary, parent, actions, isSheet, children }: PageProps): ReactElement {
  useDocumentTitle(title);
  return (
    <div>
      {parent && (
        <Link to={parent.to} variant="body2" color="textSecondary" sx={back}>
          <BackIcon fontSize="inherit" />
          {parent.label}
        </Link>
      )}
      <Wrap sx={{ ...heading, ...(isSheet && { displayPrint: 'none' }) }}>
        <Box sx={{ flex: '1 1 auto', minWidth: 0 }}>
          <Typography variant="h1">
            <Clamp>{title}</Clamp>
          </Typography>
          {summary && <Wrap sx={{ mt: 0.75, color: 'text.secondary' }}>{summary}</Wrap>}
        </Box>
        {actions && <Wrap sx={{ flexShrink: { lg: 0 }, displayPrint: 'none' }}>{actions}</Wrap>}
      </Wrap>
      {children}
    </div>
  );
}
