import AddIcon from '@mui/icons-material/Add';
import Button from '@mui/material/Button';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';

export function NewOrderButton(): ReactElement {
  return (
    <Button component={Link} to="/orders/create" variant="contained" startIcon={<AddIcon />}>
      New order
    </Button>
  );
}
