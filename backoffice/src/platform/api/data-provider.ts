import { apiResponse } from '@motorcycle-parts/shared/platform/api/client';
import { unheardSuccesses } from '@motorcycle-parts/shared/platform/attempts/unanswered';
import simpleRestProvider from 'ra-data-simple-rest';
import type { DataProvider, GetListParams, GetListResult, SortPayload } from 'react-admin';
import { changedFields } from './changed-fields.ts';

/** A record of the API as react-admin holds it. */
export type Row<Item> = Item & { id: string };

/** Where a resource is in the API. */
export interface Endpoint {
  name: string;
  /** Below /api. Without one, it is the name. */
  path?: string;
  createPath?: string;
  /** Sent with every list, unless the screen's own filter says otherwise. */
  defaultFilter?: object;
  /** For a list that is not, or not always, plain REST. `rest` gives the plain one. */
  getList?: (params: ListQuery, rest: () => Promise<GetListResult>) => Promise<GetListResult>;
  /** Added to the data provider, for the calls that do more than read or write one record. */
  methods?: object;
}

export type ListQuery = GetListParams & Required<Pick<GetListParams, 'pagination' | 'sort'>>;

/** No column sorts by it: it gives the newest first, or a search's best matches. */
export const UNSORTED: SortPayload = { field: 'id', order: 'DESC' };

export function withId<Item extends { _id: string }>(item: Item): Row<Item> {
  return { ...item, id: item._id };
}

/** The REST provider on top of the shop's client, which adds the token and words the failures. */
function rest(headers?: Record<string, string>): DataProvider {
  return simpleRestProvider('', async (path, { method, body } = {}) => {
    const response = await apiResponse(path, { method, headers, body: body && JSON.parse(String(body)) });
    const answer = await response.json();
    const json = Array.isArray(answer) ? answer.map(withId) : withId(answer);
    return { status: response.status, headers: response.headers, body: '', json };
  });
}

/** A plain link cannot carry the access token, so the file is fetched. */
async function getFile(path: string): Promise<File> {
  const response = await apiResponse(path);
  const name = /filename="(.+)"/.exec(response.headers.get('content-disposition') ?? '')?.[1] ?? '';
  const content = await response.blob();
  return new File([content], name, { type: content.type });
}

const ownMethods = { getFile, unheardSuccesses };

export type ShopProvider = DataProvider & typeof ownMethods;

export function createDataProvider(endpoints: Endpoint[]): ShopProvider {
  const endpointOf = (name: string): Endpoint => endpoints.find((each) => each.name === name) ?? { name };
  const pathOf = (name: string): string => endpointOf(name).path ?? name;

  const provider: DataProvider = {
    getList(resource, { pagination = { page: 1, perPage: 25 }, sort = UNSORTED, filter, meta }) {
      const { defaultFilter, getList } = endpointOf(resource);
      const query = { pagination, sort, filter: { ...defaultFilter, ...filter }, meta };
      const plain = (): Promise<GetListResult> => rest().getList(pathOf(resource), query);
      return getList ? getList(query, plain) : plain();
    },

    getMany: (resource, { ids }) =>
      provider.getList(resource, { pagination: { page: 1, perPage: ids.length }, filter: { id: ids } }),

    getManyReference: (resource, { target, id, filter, ...params }) =>
      provider.getList(resource, { ...params, filter: { ...filter, [target]: id } }),

    getOne: (resource, { id }) => rest().getOne(pathOf(resource), { id }),

    async create(resource, { data, meta }) {
      const path = endpointOf(resource).createPath ?? pathOf(resource);
      const { insertedId } = (await rest(meta?.headers).create(path, { data })).data;
      // Reading it back could fail, and a saved record reported as a failure gets saved twice.
      return { data: withId({ ...data, _id: insertedId }) as never };
    },

    async update(resource, { id, data, previousData }) {
      const changes = changedFields(data, previousData ?? {});
      if (Object.keys(changes).length === 0) return { data: previousData };
      return rest().update(pathOf(resource), { id, data: changes, previousData });
    },

    async delete(resource, { id, previousData }) {
      const { data } = await rest().delete(pathOf(resource), { id });
      if (data.deletedCount === 0) throw new Error('It had already been deleted.');
      return { data: { ...previousData, id } as never };
    },

    updateMany: (resource, params) => rest().updateMany(pathOf(resource), params),
    deleteMany: (resource, params) => rest().deleteMany(pathOf(resource), params),
  };
  return Object.assign(provider, ownMethods, ...endpoints.map(({ methods }) => methods));
}
