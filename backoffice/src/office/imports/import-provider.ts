import type { Answers, Import, ImportRow } from '@motorcycle-parts/shared/office/imports/import-schemas';
import { api } from '@motorcycle-parts/shared/platform/api/client';
import type { DataProvider, GetListResult } from 'react-admin';
import { type ListQuery, withId } from '../../platform/api/data-provider.ts';

export function importPath(id: string): string {
  return `/imports/${encodeURIComponent(id)}`;
}

/** The API gives the latest few, without pages. */
export async function getRecentImports(): Promise<GetListResult> {
  const imports = await api<Import[]>('/imports');
  return { data: imports.map(withId), total: imports.length };
}

/** The API gives these rows no total, so the filter brings the count that the import has. */
export async function getImportRows({
  pagination: { page, perPage },
  filter,
}: ListQuery): Promise<GetListResult> {
  const { importId, kind, total } = filter;
  const offset = (page - 1) * perPage;
  const rows = await api<ImportRow[]>(
    `${importPath(importId)}/rows?kind=${kind}&offset=${offset}&limit=${perPage}`,
  );
  return { data: rows.map((row, index) => ({ ...row, id: `${kind} ${offset + index}` })), total };
}

export const importMethods = {
  async uploadImport(file: File, headers: Record<string, string>): Promise<Import> {
    const body = new FormData();
    body.set('file', file);
    return api('/imports', { method: 'POST', body, headers });
  },
  previewImport: (id: string, body: Answers) => api<Import>(importPath(id), { method: 'PUT', body }),
  applyImport: (id: string) => api<Import>(`${importPath(id)}/apply`, { method: 'POST' }),
};

export type ImportProvider = DataProvider & typeof importMethods;
