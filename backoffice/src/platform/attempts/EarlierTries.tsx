import { type CheckedAttempt, forgetAttempt } from '@motorcycle-parts/shared/platform/attempts/unanswered';
import { Alert } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { Link, useDataProvider } from 'react-admin';
import type { ShopProvider } from '../api/data-provider.ts';
import { CREATING_FORMS, type CreatingForm, EARLIER_TRIES } from './use-send-once.ts';

const style = { mb: 2, displayPrint: 'none' };

/** Tells, on any screen, of what was done though its answer never came. */
export function EarlierTries(): ReactNode {
  const provider = useDataProvider<ShopProvider>();
  const { data, refetch } = useQuery({
    queryKey: EARLIER_TRIES,
    queryFn: () => provider.unheardSuccesses(...Object.keys(CREATING_FORMS)),
  });

  function notice(attempt: CheckedAttempt): ReactElement {
    const { did, screen } = CREATING_FORMS[attempt.form as CreatingForm];
    function acknowledge(): void {
      forgetAttempt(attempt);
      refetch();
    }
    return (
      <Alert key={attempt.key} role="status" severity="info" onClose={acknowledge} sx={style}>
        <strong>Your earlier try went through.</strong> {did}{' '}
        <Link to={screen(String(attempt.id))} color="inherit" underline="always" onClick={acknowledge}>
          Look at it
        </Link>
      </Alert>
    );
  }

  return data?.map(notice);
}
