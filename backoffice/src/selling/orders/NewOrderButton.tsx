import AddIcon from '@mui/icons-material/Add';
import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { CanAccess } from 'react-admin';
import { Link as RouterLink } from 'react-router-dom';
import { MAIN } from '../../platform/actions/ActionButton.tsx';

export function NewOrderButton(): ReactElement {
  return (
    <CanAccess resource="orders" action="create">
      <Button {...MAIN} component={RouterLink} to="/orders/create" startIcon={<AddIcon />}>
        New order
      </Button>
    </CanAccess>
  );
}
