import type { ReactElement } from 'react';
import { PictureCopies } from '../../catalogue/picture-copies/PictureCopies.tsx';
import type { ShopResource } from '../../people/roles/resource.tsx';
import { TabbedPage } from '../../platform/layout/TabbedPage.tsx';
import { MissingPageList } from '../../site/redirects/MissingPageList.tsx';
import { RedirectList } from '../../site/redirects/RedirectList.tsx';
import { ListImport } from '../list-imports/ListImport.tsx';
import { CUSTOMERS, REDIRECTS } from './list-kinds.ts';

const TABS = [
  { path: 'pictures', label: 'Pictures', Tab: PictureCopies },
  { path: 'old-addresses', label: 'Old addresses', Tab: RedirectList },
  {
    path: 'redirects-file',
    label: 'Redirects file',
    Tab: () => <ListImport kind={REDIRECTS} />,
    unlisted: true,
  },
  { path: 'not-found', label: 'Not found', Tab: MissingPageList },
  { path: 'customers', label: 'Customers', Tab: () => <ListImport kind={CUSTOMERS} /> },
];

function MovingInPage(): ReactElement {
  return <TabbedPage title="Moving in" tabs={TABS} maxWidth={1100} />;
}

export const movingInResource: ShopResource = {
  name: 'moving-in',
  label: 'Moving in',
  list: MovingInPage,
  access: { list: 'parts.import' },
};
