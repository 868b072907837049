import Button from '@mui/material/Button';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { Page } from './Page.tsx';
import { Notice } from './States.tsx';

export function NotFound(): ReactElement {
  return (
    <Page title="Page not found">
      <Notice picture="404" title="Wrong turn" text="The back office has no page at this address.">
        <Button component={Link} to="/" variant="contained">
          Back to the start
        </Button>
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
        <Button href="/admin" variant="contained">
          Back to the start
        </Button>
      </Notice>
    </main>
  );
}
