import AddIcon from '@mui/icons-material/Add';
import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { CanAccess } from 'react-admin';
import { Link as RouterLink } from 'react-router-dom';

/** Leads to a resource's Create. react-admin's own would float over the bulk actions on a phone. */
export function CreateButton({ resource, label }: { resource: string; label: string }): ReactElement {
  return (
    <CanAccess resource={resource} action="create">
      <Button variant="contained" component={RouterLink} to={`/${resource}/create`} startIcon={<AddIcon />}>
        {label}
      </Button>
    </CanAccess>
  );
}
