import { expect, test } from 'vitest';
import { answerBy, answerWith } from '../../../test/network.ts';
import { RESOURCES } from '../../resources.ts';
import { createDataProvider, ONLY, UNSORTED } from './data-provider.ts';

const dataProvider = createDataProvider(RESOURCES);

const paged = { headers: { 'Content-Range': 'items 25-25/26' } };

test.each([
  ['orders', '/api/order', { q: 'a&b' }],
  ['users', '/api/user', { q: 'a&b' }],
  ['searches', '/api/search-misses', { q: 'a&b' }],
  ['reviews', '/api/review', { q: 'a&b', visibility: 'all' }],
])('lists %s from %s, paged on the server', async (resource, path, filter) => {
  localStorage.setItem('accessToken', 'secret');
  const requests = answerWith([{ _id: '7' }], paged);
  const page = await dataProvider.getList(resource, {
    pagination: { page: 2, perPage: 25 },
    sort: { field: 'name', order: 'DESC' },
    filter: { q: 'a&b' },
  });

  expect(page).toEqual({ data: [{ _id: '7', id: '7' }], total: 26 });
  expect(requests).toEqual([
    {
      method: 'GET',
      path,
      query: { range: [25, 49], sort: ['name', 'DESC'], filter },
      headers: { Authorization: 'Bearer secret' },
    },
  ]);
});

test('lists parts from /parts, the newest first', async () => {
  const requests = answerWith([{ _id: '7' }], paged);
  await dataProvider.getList('parts', { pagination: { page: 2, perPage: 25 }, sort: UNSORTED, filter: {} });
  expect(requests).toMatchObject([
    { path: '/api/parts', query: { range: [25, 49], filter: { visibility: 'all' }, sort: ['id', 'DESC'] } },
  ]);
});

test('searches parts through /search, which ranks them unless they are sorted and says if it was loosened', async () => {
  const loosened = { searchedFor: 'oil', leftOut: ['blue'] };
  const requests = answerWith({ parts: [{ _id: '7' }], total: 26, loosened });
  const list = (sort) =>
    dataProvider.getList('parts', {
      pagination: { page: 2, perPage: 25 },
      sort,
      filter: { q: 'blue oil' },
      meta: { mayLoosen: true },
    });

  expect(await list(UNSORTED)).toEqual({ data: [{ _id: '7', id: '7' }], total: 26, meta: { loosened } });
  await list({ field: 'name', order: 'DESC' });

  const query = { range: [25, 49], filter: { q: 'blue oil', visibility: 'all' } };
  expect(requests.map(({ path, query }) => [path, query])).toEqual([
    ['/api/search', query],
    ['/api/search', { ...query, sort: ['name', 'DESC'] }],
  ]);
});

test('asks for several records by id, however many they are', async () => {
  const requests = answerWith([], paged);
  const ids = Array.from({ length: 12 }, (_, index) => String(index));
  await dataProvider.getMany('users', { ids });
  expect(requests[0].query).toMatchObject({ range: [0, 11], filter: { id: ids } });
});

test('adds a part through /addpart', async () => {
  const requests = answerWith({ acknowledged: true, insertedId: '9' });
  const { data } = await dataProvider.create('parts', { data: { name: 'Cable' } });
  expect(data).toMatchObject({ id: '9', name: 'Cable' });
  expect(requests).toMatchObject([{ method: 'POST', path: '/api/addpart', body: { name: 'Cable' } }]);
});

test('sends only what changed, and nothing when nothing did', async () => {
  const previousData = { id: '9', description: 'Old', maxqty: 5, sku: 'A1', hidden: true };
  const requests = answerWith({ _id: '9', maxqty: 3 });
  await dataProvider.update('parts', { id: '9', previousData, data: previousData });
  expect(requests).toEqual([]);

  const changes = { description: 'New', sku: '', hidden: false };
  const data = { ...previousData, ...changes };
  const saved = await dataProvider.update('parts', { id: '9', previousData, data });
  expect(requests.map(({ method, path, body }) => [method, path, body])).toEqual([
    ['PUT', '/api/parts/9', changes],
  ]);
  expect(saved.data).toMatchObject({ id: '9', maxqty: 3 });
});

test('a delete succeeds only when the server deleted something', async () => {
  const requests = answerWith({ acknowledged: true, deletedCount: 1 });
  expect(await dataProvider.delete('orders', { id: '4' })).toEqual({ data: { id: '4' } });
  expect(requests).toMatchObject([{ method: 'DELETE', path: '/api/order/4' }]);

  answerWith({ acknowledged: true, deletedCount: 0 });
  await expect(dataProvider.delete('orders', { id: '4' })).rejects.toThrow('already been deleted');
  await expect(dataProvider.delete('orders/4', ONLY)).rejects.toThrow('already been deleted');
  // Emptying what is empty is no failure.
  expect(await dataProvider.delete('samples', ONLY)).toEqual({ data: ONLY });
});

test.each([
  ['create', 'orders/4/refunds', 'POST', '/api/order/4/refunds', { amount: 5 }],
  ['create', 'orders/4/hold', 'POST', '/api/order/4/hold', undefined],
  ['update', 'users/role/a%2Fb%40c.test', 'PUT', '/api/user/role/a%2Fb%40c.test', { role: 'staff' }],
  ['update', 'users/blocked/a%40c.test', 'PUT', '/api/user/blocked/a%40c.test', undefined],
  ['delete', 'samples', 'DELETE', '/api/samples', undefined],
])('%s on %s is sent as %s %s', async (verb, resource, method, path, data) => {
  const requests = answerWith({});
  await dataProvider[verb](resource, { ...ONLY, data });
  expect(requests).toMatchObject([{ method, path, body: data }]);
});

test('a resource that is the only one of its kind takes a query, and may be a list', async () => {
  const requests = answerWith([{ method: 'collection' }]);
  const { data } = await dataProvider.getOne('orders/4/delivery', {
    ...ONLY,
    meta: { query: { region: 'a&b' } },
  });
  expect(data).toMatchObject({ id: '', items: [{ method: 'collection' }] });
  expect(requests).toMatchObject([{ path: '/api/order/4/delivery', query: { region: 'a&b' } }]);
});

test('an answer that breaks off counts as no answer, so that a retry keeps its key', async () => {
  answerBy(() => new Response('{"insertedId'));
  await expect(dataProvider.create('parts', { data: {} })).rejects.toMatchObject({
    status: 0,
    code: 'offline',
  });
});
