import { type NewPart, newPartSchema } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { type Sent, successMessage } from '@motorcycle-parts/shared/platform/attempts/send-once';
import { keyOf } from '@motorcycle-parts/shared/platform/text/fold';
import type { ReactElement } from 'react';
import { CreateBase, useDataProvider } from 'react-admin';
import { useSearchParams } from 'react-router-dom';
import { useSendOnce } from '../../platform/attempts/use-send-once.ts';
import { PageForm } from '../../platform/forms/PageForm.tsx';
import { useSaveRecord } from '../../platform/forms/SaveForm.tsx';
import { Page } from '../../platform/layout/Page.tsx';
import { Loading } from '../../platform/layout/States.tsx';
import { PART_NAMES, PartInputs } from './PartInputs.tsx';
import { ALL_PARTS } from './PartLabel.tsx';
import { BLANK_PART, fromValues } from './part-values.ts';

function NewPartForm(): ReactElement {
  const provider = useDataProvider();
  const saveRecord = useSaveRecord();
  const send = useSendOnce('part');
  const miss = useSearchParams()[0].get('miss');

  async function save(part: NewPart): Promise<Sent<unknown>> {
    const sent = await send([keyOf(part.name)], (headers) => saveRecord(part, { headers }));
    // The part is saved either way, and reporting a failure here would get it saved twice.
    if (miss) await provider.delete('searches', { id: miss }).catch(() => undefined);
    return sent;
  }

  return (
    <PageForm
      submit="Add part"
      schema={newPartSchema}
      names={PART_NAMES}
      values={BLANK_PART}
      transform={fromValues}
      save={save}
      done={(sent) => successMessage('Product add is Success', sent)}
      next={() => '/parts'}
    >
      <PartInputs />
    </PageForm>
  );
}

export function PartCreate(): ReactElement {
  return (
    <Page title="Add a Part" parent={ALL_PARTS}>
      <CreateBase authLoading={<Loading />}>
        <NewPartForm />
      </CreateBase>
    </Page>
  );
}
