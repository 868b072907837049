import type { ComponentType, ReactElement } from 'react';
import type { ShopResource } from '../../people/roles/resource.tsx';
import { TabbedPage } from '../../platform/layout/TabbedPage.tsx';
import { LookTab } from '../appearance/LookTab.tsx';
import { HomeTab } from '../home/HomeTab.tsx';
import { MenusTab } from '../menus/MenusTab.tsx';
import { BlogTab } from '../pages/BlogTab.tsx';
import { RenderProblem } from '../rendering/RenderProblem.tsx';

const TABS = [
  { path: 'look', label: 'Look', Tab: LookTab },
  { path: 'home', label: 'Home page', Tab: HomeTab },
  { path: 'menus', label: 'Menus', Tab: MenusTab },
  { path: 'blog', label: 'Blog and more', Tab: BlogTab },
];

/** The last tab belongs to a higher area. */
export function websiteResource(GoogleTab: ComponentType): ShopResource {
  const tabs = [...TABS, { path: 'google', label: 'Google', Tab: GoogleTab }];

  function WebsitePage(): ReactElement {
    return (
      <TabbedPage title="Website" tabs={tabs}>
        <RenderProblem />
      </TabbedPage>
    );
  }

  return {
    name: 'website',
    label: 'Website',
    list: WebsitePage,
    access: { list: 'settings.change' },
  };
}
