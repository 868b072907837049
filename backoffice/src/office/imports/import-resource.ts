import ImportIcon from '@mui/icons-material/UploadFileOutlined';
import type { ShopResource } from '../../people/roles/resource.tsx';
import { ImportPage } from './ImportPage.tsx';
import { getImportRows, getRecentImports, importMethods } from './import-provider.ts';

export const importResource: ShopResource = {
  name: 'import',
  path: 'imports',
  getList: getRecentImports,
  methods: importMethods,
  label: 'Import',
  icon: ImportIcon,
  list: ImportPage,
  access: { list: 'parts.import' },
};

export const importRowResource: ShopResource = {
  name: 'import-rows',
  getList: getImportRows,
  access: { list: 'parts.import' },
};
