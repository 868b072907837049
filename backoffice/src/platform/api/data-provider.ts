import type { Inserted } from '@motorcycle-parts/shared/platform/api/answer-schemas';
import { api, apiPage, apiResponse, type PageQuery } from '@motorcycle-parts/shared/platform/api/client';
import simpleRestProvider from 'ra-data-simple-rest';
import type { DataProvider, fetchUtils, SortPayload } from 'react-admin';
import { searchParts } from '../../catalogue/search/search-parts.ts';
import { changedFields } from './changed-fields.ts';

/** A record of the API as react-admin holds it. */
export type Row<Item> = Item & { id: string };

interface Endpoint {
  path: string;
  createPath?: string;
  defaultFilter?: object;
}

const ENDPOINTS: Record<string, Endpoint> = {
  parts: { path: 'parts', createPath: 'addpart', defaultFilter: { visibility: 'all' } },
  orders: { path: 'order' },
  users: { path: 'user' },
  reviews: { path: 'review', defaultFilter: { visibility: 'all' } },
  mail: { path: 'mail' },
  'low-stock': { path: 'stock/low' },
  searches: { path: 'search-misses' },
};

/** No column sorts by it: it gives the newest first, or a search's best matches. */
export const UNSORTED: SortPayload = { field: 'id', order: 'DESC' };

function endpointOf(resource: string): Endpoint {
  const endpoint = ENDPOINTS[resource];
  if (!endpoint) throw new Error(`There is no resource named ${resource}.`);
  return endpoint;
}

function withId(item: { _id?: string }): object {
  return { ...item, id: item._id };
}

const httpClient: typeof fetchUtils.fetchJson = async (path, { method, body } = {}) => {
  const response = await apiResponse(path, { method, body: body ? JSON.parse(String(body)) : undefined });
  const answer = await response.json();
  const json = Array.isArray(answer) ? answer.map(withId) : withId(answer);
  return { status: response.status, headers: response.headers, body: '', json };
};

const rest = simpleRestProvider('', httpClient);

export const dataProvider: DataProvider = {
  async getList(resource, { pagination = { page: 1, perPage: 25 }, sort = UNSORTED, filter: asked }) {
    const { path, defaultFilter } = endpointOf(resource);
    const filter = { ...defaultFilter, ...asked };
    const { page, perPage } = pagination;
    const range: PageQuery['range'] = [(page - 1) * perPage, page * perPage - 1];
    const isSorted = sort.field !== UNSORTED.field;
    if (filter.q && resource === 'parts') {
      const { parts, total, loosened } = await searchParts({
        range,
        filter,
        ...(isSorted && { sort: [sort.field, sort.order] }),
      });
      return { data: parts.map(withId) as never, total, meta: { loosened } };
    }
    if (!filter.q || isSorted) return rest.getList(path, { pagination, sort, filter });

    // The server ranks a search only when it is sent no sort, and the REST provider always sends one.
    const { items, total } = await apiPage<object>(`/${path}`, { range, filter });
    return { data: items.map(withId) as never, total };
  },

  getMany: (resource, { ids }) =>
    dataProvider.getList(resource, { pagination: { page: 1, perPage: ids.length }, filter: { id: ids } }),

  getManyReference: (resource, { target, id, filter, ...params }) =>
    dataProvider.getList(resource, { ...params, filter: { ...filter, [target]: id } }),

  getOne: (resource, { id }) => rest.getOne(endpointOf(resource).path, { id }),

  async create(resource, { data, meta }) {
    const { path, createPath = path } = endpointOf(resource);
    const { insertedId } = await api<Inserted>(`/${createPath}`, {
      method: 'POST',
      body: data,
      headers: meta?.headers,
    });
    // Reading it back could fail, and a saved record reported as a failure gets saved twice.
    return { data: { ...data, _id: insertedId, id: insertedId } as never };
  },

  async update(resource, { id, data, previousData }) {
    const changes = changedFields(data, previousData ?? {});
    if (Object.keys(changes).length === 0) return { data: previousData };
    return rest.update(endpointOf(resource).path, { id, data: changes, previousData });
  },

  async delete(resource, { id, previousData }) {
    const { data } = await rest.delete(endpointOf(resource).path, { id });
    if (!data.deletedCount) throw new Error('It had already been deleted.');
    return { data: { ...previousData, id } as never };
  },

  async updateMany(resource, { ids, data }) {
    for (const id of ids) await dataProvider.update(resource, { id, data, previousData: {} });
    return { data: ids };
  },

  async deleteMany(resource, { ids }) {
    for (const id of ids) await dataProvider.delete(resource, { id });
    return { data: ids };
  },
};
