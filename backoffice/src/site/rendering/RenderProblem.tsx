import type { SiteStatus } from '@motorcycle-parts/shared/site/rendering/site-schemas';
import { Alert } from '@mui/material';
import type { ReactNode } from 'react';
import { useOnly } from '../../platform/records/use-only.ts';

/** It keeps asking, because another instance may fail a moment after a save, and a failure may pass. */
export function RenderProblem(): ReactNode {
  const { data } = useOnly<SiteStatus>('site/status', undefined, {
    refetchInterval: 5000,
    onError: () => undefined,
  });
  return data?.problem && <Alert severity="error">{data.problem}</Alert>;
}
