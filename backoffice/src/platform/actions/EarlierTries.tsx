import {
  type CheckedAttempt,
  forgetAttempt,
  unheardSuccesses,
} from '@motorcycle-parts/shared/platform/attempts/unanswered';
import Alert from '@mui/material/Alert';
import Link from '@mui/material/Link';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { CREATING_FORMS, type CreatingForm, EARLIER_TRIES } from '../api/use-send-once.ts';

const style = { maxWidth: 1200, mx: 'auto', mb: 2, displayPrint: 'none' };

/** Tells, on any screen, of what was done though its answer never came. */
export function EarlierTries(): ReactNode {
  const { data, refetch } = useQuery({
    queryKey: EARLIER_TRIES,
    queryFn: () => unheardSuccesses(...Object.keys(CREATING_FORMS)),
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
        <Link
          component={RouterLink}
          to={screen(String(attempt.id))}
          color="inherit"
          underline="always"
          onClick={acknowledge}
        >
          Look at it
        </Link>
      </Alert>
    );
  }

  return data?.map(notice);
}
