import { redirectFieldsSchema } from '@motorcycle-parts/shared/site/redirects/redirect-schemas';
import type { ReactElement } from 'react';
import { TextInput } from 'react-admin';
import { useFormContext } from 'react-hook-form';
import { PartInput } from '../../catalogue/parts/PartInput.tsx';
import { FormDialog } from '../../platform/forms/FormDialog.tsx';

interface Props {
  /** Without it, the redirect is a new one. */
  id?: string;
  from?: string;
  to?: string;
}

function TargetInputs({ autoFocus }: { autoFocus: boolean }): ReactElement {
  const { setValue } = useFormContext();
  return (
    <>
      <TextInput
        source="to"
        label="Leads to"
        autoFocus={autoFocus}
        placeholder="/parts"
        helperText="A page of your shop, or another site's whole address"
      />
      <PartInput
        source="part"
        label="Or find a part"
        onPick={(part) =>
          part && setValue('to', `/parts/${part.slug}`, { shouldDirty: true, shouldValidate: true })
        }
      />
    </>
  );
}

export function RedirectDialog({ id, from = '', to = '' }: Props): ReactElement {
  return (
    <FormDialog
      wide
      title={id ? 'Change the redirect' : 'Add a redirect'}
      submit="Save"
      schema={redirectFieldsSchema}
      names={{ from: 'Old address', to: 'New address' }}
      values={{ from, to, part: '' }}
      {...(id ? { update: `redirects/${id}` } : { create: 'redirects' })}
      done="Redirect saved"
    >
      <TextInput
        source="from"
        label="Old address"
        autoFocus={!from}
        placeholder="/pages/about-us"
        helperText="You can paste the whole link. While your shop has a page there, that page wins."
      />
      <TargetInputs autoFocus={Boolean(from)} />
    </FormDialog>
  );
}
