import type { Settings, ShopInfo } from '@motorcycle-parts/shared/settings/settings-schemas';
import Stack from '@mui/material/Stack';
import type { ReactElement, ReactNode } from 'react';
import { useDone } from '../actions/use-done.ts';
import { changedFields } from '../api/changed-fields.ts';
import { SaveBar } from '../forms/SaveBar.tsx';
import { SaveForm } from '../forms/SaveForm.tsx';
import { saveSettings } from './use-shop.ts';

export interface TabProps {
  shop: ShopInfo;
}

interface Props<Values> extends TabProps {
  values: Values;
  toSettings: (values: Values) => Partial<Settings>;
  children: ReactNode;
}

/** Sends what has changed, and what was never saved before: keeping a default is a choice too. */
export function SettingsForm<Values extends object>(props: Props<Values>): ReactElement {
  const { shop, values, toSettings, children } = props;
  const done = useDone();

  async function save(entered: Values): Promise<void> {
    const chosen = Object.entries(shop).filter(([name]) => shop.chosen.includes(name));
    await saveSettings(changedFields(toSettings(entered), Object.fromEntries(chosen)));
    await done('Settings saved');
  }

  return (
    <SaveForm values={values} save={save}>
      <Stack spacing={2}>{children}</Stack>
      <SaveBar label="Save settings" />
    </SaveForm>
  );
}
