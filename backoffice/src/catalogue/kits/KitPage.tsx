import { bikeAddress } from '@motorcycle-parts/shared/catalogue/bike-pages/bike-address';
import { type Kit, newKitSchema } from '@motorcycle-parts/shared/catalogue/kits/kit-schemas';
import CopyIcon from '@mui/icons-material/ContentCopy';
import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { useGetOne } from 'react-admin';
import { Link as RouterLink, useSearchParams } from 'react-router-dom';
import { DeleteButton, ViewInShopButton } from '../../platform/actions/RecordButtons.tsx';
import type { Row } from '../../platform/api/data-provider.ts';
import { SAMPLE_SUMMARY } from '../../platform/display/Text.tsx';
import { PageForm } from '../../platform/forms/PageForm.tsx';
import { Page } from '../../platform/layout/Page.tsx';
import { Pending } from '../../platform/layout/States.tsx';
import { QUIET } from '../../platform/lists/ListPage.tsx';
import { EditRecord } from '../../platform/records/RecordPage.tsx';
import { KitInputs } from './KitInputs.tsx';
import { kitRequest, kitValues, NEW_KIT } from './kit-values.ts';

const ALL_KITS = { to: '/kits', label: 'All kits' };
const FORM = {
  schema: newKitSchema,
  names: { name: 'Name', quantity: 'Quantity', lines: 'A part' },
  transform: kitRequest,
};

export function copyAddress(kit: Kit): string {
  return `/kits/create?from=${kit._id}`;
}

export function DeleteKit({ kit, inList }: { kit: Kit; inList?: boolean }): ReactElement {
  return (
    <DeleteButton
      inList={inList}
      id={kit._id}
      what={`the kit ${kit.name}`}
      consequence="Its parts stay in the shop, and in riders’ baskets. To take it away for a while, hide it instead."
    />
  );
}

export function NewKit(): ReactElement {
  const id = useSearchParams()[0].get('from') ?? '';
  const original = useGetOne<Row<Kit>>('kits', { id }, { ...QUIET, enabled: id !== '' });
  const copied = id ? original.data : undefined;
  return (
    <Page title="New kit" parent={ALL_KITS} summary={copied && `It starts as a copy of ${copied.name}.`}>
      {id && !copied ? (
        <Pending query={original} />
      ) : (
        <PageForm
          {...FORM}
          submit="Add kit"
          values={copied ? kitValues(copied) : NEW_KIT}
          create="kits"
          once={({ name, fitment }) => ['kit', JSON.stringify([name, fitment[0]])]}
          done="Kit added"
          next={() => ALL_KITS.to}
        >
          <KitInputs />
        </PageForm>
      )}
    </Page>
  );
}

function Editor({ kit }: { kit: Kit }): ReactElement {
  const [bike] = kit.fitment;
  const actions = (
    <>
      {bike && !kit.hidden && <ViewInShopButton href={`${bikeAddress(bike)}#kits`} />}
      <Button component={RouterLink} to={copyAddress(kit)} startIcon={<CopyIcon />}>
        Copy
      </Button>
      <DeleteKit kit={kit} />
    </>
  );
  return (
    <PageForm {...FORM} submit="Save changes" values={kitValues(kit)} done="Kit saved">
      <Page title={kit.name} parent={ALL_KITS} summary={kit.sample && SAMPLE_SUMMARY} actions={actions}>
        <KitInputs />
      </Page>
    </PageForm>
  );
}

export function EditKit(): ReactElement {
  return (
    <EditRecord<Kit> waiting={{ title: 'Kit', parent: ALL_KITS }}>{(kit) => <Editor kit={kit} />}</EditRecord>
  );
}
