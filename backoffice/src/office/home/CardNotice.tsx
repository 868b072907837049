import type { Overview } from '@motorcycle-parts/shared/office/reports/report-schemas';
import Alert from '@mui/material/Alert';
import type { ReactNode } from 'react';

export function CardNotice({ overview: { cardProblem } }: { overview: Overview }): ReactNode {
  if (!cardProblem) return null;
  return (
    <Alert severity="error" sx={{ overflowWrap: 'anywhere' }}>
      <strong>Card payments need your attention.</strong> {cardProblem}
    </Alert>
  );
}
