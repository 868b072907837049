import { Box, ButtonBase } from '@mui/material';
import type { ComponentType, ReactElement, ReactNode } from 'react';
import { useResourceContext } from 'react-admin';
import { Navigate, NavLink, useParams } from 'react-router-dom';
import { Page } from './Page.tsx';
import { tabRowStyle, tabStyle } from './Tabs.tsx';

interface Props {
  title: string;
  /** Each has its address below the resource's. An `unlisted` one has a tab only while it is open. */
  tabs: { path: string; label: string; Tab: ComponentType; unlisted?: boolean }[];
  maxWidth?: number;
  /** Shown above every tab. */
  children?: ReactNode;
}

export function TabbedPage({ title, tabs, maxWidth, children }: Props): ReactElement {
  const resource = useResourceContext();
  const here = useParams()['*']?.replace(/\/$/, '');
  const Tab = tabs.find(({ path }) => path === here)?.Tab;
  if (!Tab) return <Navigate replace to={`/${resource}/${tabs[0]?.path}`} />;

  return (
    <Page title={title}>
      <Box component="nav" aria-label={title} sx={{ ...tabRowStyle, mb: 2 }}>
        {tabs
          .filter(({ path, unlisted }) => !unlisted || path === here)
          .map(({ path, label }) => (
            <ButtonBase key={path} component={NavLink} to={`/${resource}/${path}`} sx={tabStyle}>
              {label}
            </ButtonBase>
          ))}
      </Box>
      <Box sx={{ display: 'flex', flexDirection: 'column', maxWidth, gap: 2 }}>
        {children}
        <Tab />
      </Box>
    </Page>
  );
}
