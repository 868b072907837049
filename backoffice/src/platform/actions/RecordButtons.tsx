import AddIcon from '@mui/icons-material/Add';
import DeleteIcon from '@mui/icons-material/DeleteOutline';
import OpenIcon from '@mui/icons-material/OpenInNew';
import { Button } from '@mui/material';
import { type ReactElement, useContext } from 'react';
import { CanAccess, ListContext, useResourceContext } from 'react-admin';
import { useFormContext } from 'react-hook-form';
import { Link as RouterLink } from 'react-router-dom';
import { ActionButton } from './ActionButton.tsx';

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

export function ViewInShopButton({ href }: { href: string }): ReactElement {
  return (
    <Button href={href} target="_blank" startIcon={<OpenIcon />}>
      View in the shop
    </Button>
  );
}

interface Props {
  id: string;
  /** Completes "Delete …". */
  what: string;
  consequence: string;
  /** In a list it is an icon. On the record's own page it has a label, and leads back to the list. */
  inList?: boolean;
}

const quiet = { minWidth: 0, p: 1, color: 'text.secondary', '&:hover': { color: 'primary.main' } };

/** Makes a button whose label is an icon. */
export const ICON_BUTTON = { variant: 'text', sx: quiet } as const;

/** Deletes a record of the surrounding resource. Only roles that may do so see it. */
export function DeleteButton({ id, what, consequence, inList }: Props): ReactElement {
  const resource = useResourceContext();
  const form = useFormContext();
  const list = useContext(ListContext);
  const action = {
    remove: `${resource}/${id}`,
    onSuccess(): void {
      if (list?.selectedIds?.includes(id)) list.onToggleItem?.(id);
      // What was typed about a deleted record is no reason to ask before leaving.
      form?.reset();
    },
    done: 'deleted',
    ask: { title: `Delete ${what}?`, content: consequence, confirm: 'Delete' },
  };

  return (
    <CanAccess action="delete">
      {inList ? (
        <ActionButton
          {...action}
          {...ICON_BUTTON}
          aria-label={`Delete ${what}`}
          label={<DeleteIcon fontSize="small" />}
        />
      ) : (
        <ActionButton {...action} label="Delete" next={() => `/${resource}`} startIcon={<DeleteIcon />} />
      )}
    </CanAccess>
  );
}
