import { successMessage } from '@motorcycle-parts/shared/platform/attempts/send-once';
import { keyOf } from '@motorcycle-parts/shared/platform/text/fold';
import type { ReactElement } from 'react';
import { useDataProvider } from 'react-admin';
import { useSearchParams } from 'react-router-dom';
import { useDone } from '../../platform/actions/use-done.ts';
import { useSendOnce } from '../../platform/api/use-send-once.ts';
import { SaveBar } from '../../platform/forms/SaveBar.tsx';
import { SaveForm } from '../../platform/forms/SaveForm.tsx';
import { Page } from '../../platform/layout/Page.tsx';
import { Pending } from '../../platform/layout/States.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { dismissMiss } from '../search/dismiss-miss.ts';
import { PartInputs } from './PartInputs.tsx';
import { BLANK_PART, fromValues, type NewPartValues } from './part-values.ts';

export function PartCreate(): ReactElement {
  const shop = useShop();
  const dataProvider = useDataProvider();
  const done = useDone();
  const send = useSendOnce('part');
  const miss = useSearchParams()[0].get('miss');

  async function save(values: NewPartValues): Promise<void> {
    const data = { ...fromValues(values), maxqty: Number(values.maxqty) };
    const sent = await send([keyOf(values.name)], (headers) =>
      dataProvider.create('parts', { data, meta: { headers } }),
    );
    // The part is saved either way, and reporting a failure here would get it saved twice.
    if (miss) await dismissMiss(miss).catch(() => undefined);
    await done(successMessage('Product add is Success', sent), '/parts');
  }

  return (
    <Page title="Add a Part" parent={{ to: '/parts', label: 'All parts' }}>
      {shop.data ? (
        <SaveForm values={BLANK_PART} save={save}>
          <PartInputs shop={shop.data} />
          <SaveBar label="Add part" />
        </SaveForm>
      ) : (
        <Pending query={shop} />
      )}
    </Page>
  );
}
