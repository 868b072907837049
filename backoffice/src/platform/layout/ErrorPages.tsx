import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { MAIN } from '../actions/ActionButton.tsx';
import { Page } from './Page.tsx';
import { Notice } from './States.tsx';

const home = (
  <Button {...MAIN} component={RouterLink} to="/">
    Back to the start
  </Button>
);

export function NotFound(): ReactElement {
  return (
    <Page title="Page not found">
      <Notice picture="404" title="Wrong turn" text="The back office has no page at this address.">
        {home}
      </Notice>
    </Page>
  );
}

export function AccessDenied(): ReactElement {
  return (
    <Page title="No access">
      <Notice title="This is not part of your role" text="If you need it, ask an admin to change your role.">
        {home}
      </Notice>
    </Page>
  );
}

export function Crashed(): ReactElement {
  return (
    <main>
      <Notice
        picture="parts/spark-plug"
        title="This page broke down"
        text="Everything that you had saved is safe."
      >
        <Button {...MAIN} href="/admin">
          Back to the start
        </Button>
      </Notice>
    </main>
  );
}
