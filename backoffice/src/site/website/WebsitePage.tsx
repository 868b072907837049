import WebsiteIcon from '@mui/icons-material/PaletteOutlined';
import type { ReactElement } from 'react';
import type { ShopResource } from '../../people/roles/resource.tsx';
import { TabbedPage } from '../../platform/layout/TabbedPage.tsx';
import { LookTab } from '../appearance/LookTab.tsx';
import { HomeTab } from '../home/HomeTab.tsx';
import { MenusTab } from '../menus/MenusTab.tsx';
import { ExtrasTab } from '../pages/ExtrasTab.tsx';
import { RenderProblem } from '../rendering/RenderProblem.tsx';

const TABS = [
  { path: 'look', label: 'Look', Tab: LookTab },
  { path: 'home', label: 'Home page', Tab: HomeTab },
  { path: 'menus', label: 'Menus', Tab: MenusTab },
  { path: 'blog', label: 'Blog and more', Tab: ExtrasTab },
];

function WebsitePage(): ReactElement {
  return (
    <TabbedPage title="Website" tabs={TABS}>
      <RenderProblem />
    </TabbedPage>
  );
}

export const websiteResource: ShopResource = {
  name: 'website',
  label: 'Website',
  icon: WebsiteIcon,
  list: WebsitePage,
  access: { list: 'settings.change' },
};
