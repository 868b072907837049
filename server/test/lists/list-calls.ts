import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { z } from 'zod';

/** Answers that the back office asks for beside its lists. */
const COUNTS = /\/(counts|overview)$/;

/** Gives what `open` gives, and the routes of lists and counts of the app that it builds. */
export async function withListRoutes(open) {
  const routes = [];
  const watch = ({ fastify }) => fastify.addHook('onRoute', (route) => void routes.push(route));
  subscribe('fastify.initialization', watch);
  const opened = await open().finally(() => unsubscribe('fastify.initialization', watch));
  const isList = ({ url, schema }) => schema?.querystring?.shape?.range || COUNTS.test(url);
  return { ...opened, routes: routes.filter((route) => route.method === 'GET' && isList(route)) };
}

/** Every choice of a field, or else one value that it takes. */
function valuesOf(field) {
  const choices = z.toJSONSchema(field, { io: 'input', unrepresentable: 'any' }).enum;
  const examples = ['1', true, 1, 'customer2@example.com'];
  return choices ?? examples.filter((value) => field.safeParse(value).success).slice(0, 1);
}

function eachField(shape) {
  return Object.entries(shape).flatMap(([name, field]) =>
    valuesOf(field).map((value) => ({ [name]: value })),
  );
}

/** Addresses that ask for a route's first page: plain, with each filter, and with each sort. */
export function callsOf({ url, schema }) {
  const { range, sort, filter, ...others } = schema.querystring?.shape ?? {};
  const { _id, id, ...filters } = filter?.unwrap().out.shape ?? {};
  const sorts =
    sort?.unwrap().out.def.items[0].options.filter((name) => name !== 'id' && name !== '_id') ?? [];
  const queries = [
    {},
    ...eachField(others),
    ...eachField(filters).map((each) => ({ filter: JSON.stringify(each) })),
    ...sorts.map((name) => ({ sort: JSON.stringify([name, 'DESC']) })),
  ];
  const path = url.replace('/api', '').replace(':id', '1');
  return queries.map((query) => ({
    name: `${url.replace('/api', '')} ${Object.entries(query).flat().join('=')}`.trim(),
    path: `${path}?${new URLSearchParams({ ...(range && { range: '[0,24]' }), ...query })}`,
  }));
}
