import { type Settings, type ShopInfo, settingsSchema } from '@motorcycle-parts/shared/settings';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { useEvent } from 'react-admin';
import { useFormState } from 'react-hook-form';
import { useWrite } from '../actions/use-write.ts';
import { changedFields } from '../api/data-provider.ts';
import { useShop, useShopQuery } from '../settings/use-shop.ts';
import { PageForm } from './PageForm.tsx';
import type { SaveProps } from './SaveForm.tsx';

const changesSchema = settingsSchema.partial();

const CHANGED_MEANWHILE =
  'Someone else has changed these settings since you opened them, so nothing was saved. Reload to see theirs, or save again to replace them with yours.';

type Props<Values> = Pick<SaveProps<Values, unknown, unknown>, 'values' | 'transform' | 'names' | 'children'>;

/** Tells when the form begins and ceases to have unsaved changes. */
function WatchEditing({ onChange }: { onChange: (isEditing: boolean) => void }): null {
  const isEditing = Object.keys(useFormState().dirtyFields).length > 0;
  useEffect(() => onChange(isEditing), [isEditing, onChange]);
  return null;
}

/** Sends what has changed, and what was never saved before: keeping a default is a choice too. */
export function SettingsForm<Values extends object>(props: Props<Values>): ReactElement {
  const { values, children, ...form } = props;
  const shop = useShop();
  const getShop = useShopQuery().queryFn;
  const write = useWrite<object, ShopInfo>({ update: 'settings' });
  // A list of rates or methods is saved whole, which would drop what another admin has added to it.
  const seen = useRef(shop);

  async function save(settings: Partial<Settings>): Promise<void> {
    const chosen = Object.entries(shop).filter(([name]) => shop.chosen.includes(name));
    const changes = changedFields(settings, Object.fromEntries(chosen));
    const current = await getShop();
    const theirs = changedFields(current, seen.current);
    seen.current = current;
    if (Object.keys(changes).some((name) => name in theirs)) throw new Error(CHANGED_MEANWHILE);
    seen.current = await write(changes);
  }

  // The form merges refreshed lists with typed ones row by row, which could move a rate to another country.
  const [heldLists, setHeldLists] = useState({});
  const holdLists = useEvent((isEditing: boolean) =>
    setHeldLists(
      Object.fromEntries(Object.entries(values).filter(([, value]) => isEditing && Array.isArray(value))),
    ),
  );

  return (
    <PageForm
      submit="Save settings"
      schema={changesSchema}
      values={{ ...values, ...heldLists }}
      save={save}
      done="Settings saved"
      {...form}
    >
      {children}
      <WatchEditing onChange={holdLists} />
    </PageForm>
  );
}
