import type { PartDetail } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { ApiError } from '@motorcycle-parts/shared/platform/api/client';
import OpenIcon from '@mui/icons-material/OpenInNew';
import Button from '@mui/material/Button';
import { type ReactElement, useRef } from 'react';
import { useDataProvider } from 'react-admin';
import { useDone } from '../../platform/actions/use-done.ts';
import { changedFields } from '../../platform/api/changed-fields.ts';
import { useRecord } from '../../platform/api/use-record.ts';
import { SaveBar } from '../../platform/forms/SaveBar.tsx';
import { SaveForm } from '../../platform/forms/SaveForm.tsx';
import { Page } from '../../platform/layout/Page.tsx';
import { OutOfDate, Pending } from '../../platform/layout/States.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { DeletePart } from './DeletePart.tsx';
import { EditGuard, type Guard } from './EditGuard.tsx';
import { PartInputs } from './PartInputs.tsx';
import { fromValues, type PartValues, toValues } from './part-values.ts';

const PARENT = { to: '/parts', label: 'All parts' };

export function PartEdit(): ReactElement {
  const query = useRecord<PartDetail>('parts');
  const shop = useShop();
  const dataProvider = useDataProvider();
  const done = useDone();
  const guard = useRef<Guard>(null);

  const part = query.data;
  if (!part || !shop.data) {
    return (
      <Page title="Part" parent={PARENT}>
        <Pending query={part ? shop : query} />
      </Page>
    );
  }

  const save = async (values: PartValues): Promise<void> => {
    const changes = changedFields(fromValues(values), part);
    const saveOver = async (stored: PartDetail): Promise<void> => {
      const names = Object.keys(changes) as (keyof PartValues)[];
      if (names.length === 0) return;
      guard.current?.(names, toValues(stored));
      const data = { ...changes, ifVersion: stored.version };
      await dataProvider.update('parts', { id: part.id, data, previousData: part });
    };
    // Someone else's change to other fields is no reason to stop her.
    await saveOver(part).catch(async (error: unknown) => {
      if (!(error instanceof ApiError && error.code === 'part_changed')) throw error;
      await saveOver((await query.refetch({ throwOnError: true })).data ?? part);
    });
    await done('Part saved');
  };

  const actions = (
    <>
      {!part.hidden && (
        <Button
          href={`/parts/${encodeURIComponent(part.slug)}`}
          target="_blank"
          variant="outlined"
          color="secondary"
          startIcon={<OpenIcon />}
        >
          View in the shop
        </Button>
      )}
      <DeletePart part={part} />
    </>
  );

  return (
    <Page title={part.name} parent={PARENT} actions={actions}>
      <OutOfDate query={query} />
      <SaveForm key={part.id} values={toValues(part)} save={save}>
        <PartInputs shop={shop.data} part={part} />
        <EditGuard ref={guard} stored={toValues(part)} />
        <SaveBar label="Save changes" />
      </SaveForm>
    </Page>
  );
}
