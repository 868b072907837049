import type { User } from '@motorcycle-parts/shared/people/users/user-schemas';
import CloseIcon from '@mui/icons-material/Close';
import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { useGetMany, useListContext } from 'react-admin';
import type { Row } from '../../platform/api/data-provider.ts';

/** Says whose orders these are after a link from a user, and leads back to everyone's. */
export function CustomerFilter(): ReactNode {
  const { filterValues, setFilters } = useListContext();
  const { userId, ...others } = filterValues;
  const { data } = useGetMany<Row<User>>('users', { ids: [userId] }, { enabled: Boolean(userId) });
  if (!userId) return null;

  const label = `Only ${data?.[0]?.email ?? 'one customer'}`;
  return (
    <Button
      variant="contained"
      color="secondary"
      endIcon={<CloseIcon />}
      aria-label={`${label}: remove this filter`}
      onClick={() => setFilters(others)}
      sx={{ maxWidth: '100%', minHeight: 40, whiteSpace: 'normal', overflowWrap: 'anywhere' }}
    >
      {label}
    </Button>
  );
}
