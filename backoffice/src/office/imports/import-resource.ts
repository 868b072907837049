import type { ImportRow } from '@motorcycle-parts/shared/office/imports/import-schemas';
import { api } from '@motorcycle-parts/shared/platform/api/client';
import type { GetListResult } from 'react-admin';
import type { ShopResource } from '../../people/roles/resource.tsx';
import type { ListQuery } from '../../platform/api/data-provider.ts';
import { ImportPage } from './ImportPage.tsx';

/** The API gives these rows no total, so the filter brings the count that the import has. */
async function getImportRows({ pagination: { page, perPage }, filter }: ListQuery): Promise<GetListResult> {
  const { importId, kind, total } = filter;
  const offset = (page - 1) * perPage;
  const rows = await api<ImportRow[]>(
    `/imports/${importId}/rows?kind=${kind}&offset=${offset}&limit=${perPage}`,
  );
  return { data: rows.map((row, index) => ({ ...row, id: `${kind} ${offset + index}` })), total };
}

export const importResource: ShopResource = {
  name: 'import',
  path: 'imports',
  label: 'Import and export',
  list: ImportPage,
  access: { list: 'parts.import' },
};

export const importRowResource: ShopResource = {
  name: 'import-rows',
  getList: getImportRows,
  access: { list: 'parts.import' },
};
