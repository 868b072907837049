import SettingsIcon from '@mui/icons-material/Tune';
import type { ShopResource } from '../../people/roles/resource.tsx';
import { shopMethods } from '../../platform/settings/use-shop.ts';
import { textMethods } from '../../site/texts/text-provider.ts';
import { practiceMethods } from './practice-provider.ts';
import { SettingsPage } from './SettingsPage.tsx';

export const settingsResource: ShopResource = {
  name: 'settings',
  label: 'Settings',
  icon: SettingsIcon,
  list: SettingsPage,
  methods: { ...shopMethods, ...practiceMethods, ...textMethods },
  access: { list: 'settings.change' },
};
