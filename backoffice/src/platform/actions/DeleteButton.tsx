import DeleteIcon from '@mui/icons-material/DeleteOutline';
import type { ReactElement } from 'react';
import { useDataProvider } from 'react-admin';
import { ActionButton } from './ActionButton.tsx';

interface Props {
  resource: string;
  id: string;
  /** Completes "Delete …". */
  what: string;
  consequence: string;
  /** In a list it is an icon. On the record's own page it has a label, and leads back to the list. */
  inList?: boolean;
}

export function DeleteButton({ resource, id, what, consequence, inList }: Props): ReactElement {
  const dataProvider = useDataProvider();
  const action = {
    run: () => dataProvider.delete(resource, { id }),
    done: 'deleted',
    confirm: { title: `Delete ${what}?`, text: consequence, yes: 'Delete' },
  };

  return inList ? (
    <ActionButton
      {...action}
      variant="text"
      aria-label={`Delete ${what}`}
      sx={{ minWidth: 0, p: 1, color: 'text.secondary', '&:hover': { color: 'error.main' } }}
    >
      <DeleteIcon fontSize="small" />
    </ActionButton>
  ) : (
    <ActionButton {...action} next={`/${resource}`} startIcon={<DeleteIcon />}>
      Delete
    </ActionButton>
  );
}
