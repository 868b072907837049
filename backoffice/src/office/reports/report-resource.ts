import DownloadIcon from '@mui/icons-material/FileDownloadOutlined';
import type { ShopResource } from '../../people/roles/resource.tsx';
import { ExportsPage } from './ExportsPage.tsx';
import { reportMethods } from './report-provider.ts';

export const reportResource: ShopResource = {
  name: 'exports',
  label: 'Exports',
  icon: DownloadIcon,
  list: ExportsPage,
  methods: reportMethods,
  access: { list: 'reports.read' },
};
