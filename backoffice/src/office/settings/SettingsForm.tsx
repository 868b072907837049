import type { Settings, ShopInfo } from '@motorcycle-parts/shared/settings';
import Stack from '@mui/material/Stack';
import { type ReactElement, type ReactNode, useRef } from 'react';
import { useDone } from '../../platform/actions/use-done.ts';
import { changedFields } from '../../platform/api/changed-fields.ts';
import { SaveBar } from '../../platform/forms/SaveBar.tsx';
import { SaveForm } from '../../platform/forms/SaveForm.tsx';
import { readShop, saveSettings } from '../../platform/settings/use-shop.ts';

export interface TabProps {
  shop: ShopInfo;
}

interface Props<Values> extends TabProps {
  values: Values;
  toSettings: (values: Values) => Partial<Settings>;
  children: ReactNode;
}

const CHANGED_MEANWHILE =
  'Someone else has changed these settings since you opened them, so nothing was saved. Reload to see theirs, or save again to replace them with yours.';

/** Sends what has changed, and what was never saved before: keeping a default is a choice too. */
export function SettingsForm<Values extends object>(props: Props<Values>): ReactElement {
  const { shop, values, toSettings, children } = props;
  const done = useDone();
  // A list of rates or methods is saved whole, which would drop what another admin has added to it.
  const seen = useRef(shop);

  async function save(entered: Values): Promise<void> {
    const chosen = Object.entries(shop).filter(([name]) => shop.chosen.includes(name));
    const changes = changedFields(toSettings(entered), Object.fromEntries(chosen));
    const current = await readShop();
    const theirs = changedFields(current, seen.current);
    seen.current = current;
    if (Object.keys(changes).some((name) => name in theirs)) throw new Error(CHANGED_MEANWHILE);
    seen.current = await saveSettings(changes);
    await done('Settings saved');
  }

  return (
    <SaveForm values={values} save={save}>
      <Stack spacing={2}>{children}</Stack>
      <SaveBar label="Save settings" />
    </SaveForm>
  );
}
