import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { Page } from './Page.tsx';
import { Notice, type NoticeProps } from './States.tsx';

function errorPage(title: string, notice: NoticeProps, reloadDocument = false): ReactElement {
  return (
    <Page title={title}>
      <Notice {...notice}>
        <Button variant="contained" component={RouterLink} to="/" reloadDocument={reloadDocument}>
          Back to the start
        </Button>
      </Notice>
    </Page>
  );
}

export function NotFound(): ReactElement {
  const text = 'The back office has no page at this address.';
  return errorPage('Page not found', { picture: '404', title: 'Wrong turn', text });
}

export function AccessDenied(): ReactElement {
  const text = 'If you need it, ask an admin to change your role.';
  return errorPage('No access', { title: 'This is not part of your role', text });
}

export function Crashed(): ReactElement {
  const text = 'Everything that you had saved is safe.';
  const notice = { picture: 'parts/spark-plug', title: 'This page broke down', text } as const;
  return <main style={{ padding: 24 }}>{errorPage('Back office', notice, true)}</main>;
}
