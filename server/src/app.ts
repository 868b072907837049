import type { FastifyInstance } from 'fastify';
import { serveFeed } from './office/feeds/serve-feed.ts';
import { describeRoutes, underTopic } from './openapi.ts';
import { guardRoutes } from './people/roles/access.ts';
import type { Api } from './platform/http/api.ts';
import { answerError } from './platform/http/errors.ts';
import { acceptJson, validatorCompiler } from './platform/http/input.ts';
import { notFound } from './platform/http/refusal.ts';
import { bareServer } from './platform/http/server.ts';
import type { Shop } from './platform/shop.ts';
import { ROUTES } from './routes.ts';
import { actingOnOrders } from './selling/order-views/order-detail.ts';
import { orderOfGuestToken } from './selling/orders/guest-token.ts';
import { serveSite } from './site/rendering/serve-site.ts';
import { staticPage } from './site/rendering/static-page.ts';

/** For a plugin without a display name, Fastify searches every loaded module twice. */
function plugin(addRoutes: (scope: Api) => void | Promise<void>): (scope: Api) => Promise<void> {
  return Object.assign(async (scope: Api) => addRoutes(scope), {
    [Symbol.for('fastify.display-name')]: 'routes',
  });
}

async function apiRoutes(api: Api, shop: Shop): Promise<void> {
  acceptJson(api);
  guardRoutes(api, shop, orderOfGuestToken);
  await describeRoutes(api, shop);
  api.setNotFoundHandler(() => {
    throw notFound('call');
  });
  const actOnOrder = actingOnOrders(shop.db);
  for (const [topic, groups] of Object.entries(ROUTES)) {
    // Each group is a plugin, so that a body parser that one adds does not reach the others.
    for (const routes of groups)
      await api.register(plugin((scope) => routes(underTopic(scope, topic), shop, actOnOrder)));
  }
}

export async function buildApp(shop: Shop): Promise<FastifyInstance> {
  const noSuchPage = staticPage(shop, '404.html');
  const app = await bareServer(shop, (error, request, reply) => {
    if (request.url.startsWith('/api/')) answerError(error, request, reply);
    else noSuchPage(reply, 400);
  });
  app.setValidatorCompiler(validatorCompiler);
  const allOfApi = plugin((api) => apiRoutes(api, shop));
  await app.register(allOfApi, { prefix: '/api' });
  await app.register(plugin((pages) => serveSite(pages, shop)));
  await app.register(plugin((feeds) => serveFeed(feeds, shop)));
  return app;
}
