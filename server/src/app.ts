import type { FastifyInstance } from 'fastify';
import { attemptRoutes } from './attempts/attempt-routes.ts';
import { basketRoutes } from './basket/basket-routes.ts';
import { deliveryRoutes } from './delivery/delivery-routes.ts';
import { exportRoutes } from './exports/export-routes.ts';
import { bikeRoutes } from './fitment/bike-routes.ts';
import { garageRoutes } from './garage/garage-routes.ts';
import { guardRoutes } from './http/access.ts';
import type { Api, Routes } from './http/api.ts';
import { answerError } from './http/errors.ts';
import { healthRoutes } from './http/health-routes.ts';
import { acceptJson, validatorCompiler } from './http/input.ts';
import { describeRoutes } from './http/openapi.ts';
import { plainAnswers } from './http/output.ts';
import { notFound } from './http/refusal.ts';
import { bareServer } from './http/server.ts';
import { imageRoutes } from './images/image-routes.ts';
import { importRoutes } from './imports/import-routes.ts';
import { invoiceRoutes } from './invoices/invoice-routes.ts';
import { mailRoutes } from './mail/mail-routes.ts';
import { orderMoveRoutes } from './orders/order-move-routes.ts';
import { orderRoutes } from './orders/order-routes.ts';
import { pageRoutes } from './pages/page-routes.ts';
import { staticPage } from './pages/send-page.ts';
import { partListRoutes } from './parts/part-list-routes.ts';
import { partRoutes } from './parts/part-routes.ts';
import { paymentRoutes } from './payments/payment-routes.ts';
import { webhookRoutes } from './payments/webhook-routes.ts';
import { refundRoutes } from './refunds/refund-routes.ts';
import { reportRoutes } from './reports/report-routes.ts';
import { restockAlertRoutes } from './restock-alerts/restock-alert-routes.ts';
import { reviewRoutes } from './reviews/review-routes.ts';
import { sampleRoutes } from './samples/sample-routes.ts';
import { missRoutes } from './search/miss-routes.ts';
import { searchRoutes } from './search/search-routes.ts';
import { settingsRoutes } from './settings/settings-routes.ts';
import type { Shop } from './shop.ts';
import { stockRoutes } from './stock/stock-routes.ts';
import { textRoutes } from './texts/text-routes.ts';
import { authRoutes } from './users/auth-routes.ts';
import { mailLinkRoutes } from './users/mail-link-routes.ts';
import { userRoutes } from './users/user-routes.ts';

const ROUTES: Routes[] = [
  authRoutes,
  mailLinkRoutes,
  userRoutes,
  partListRoutes,
  partRoutes,
  searchRoutes,
  missRoutes,
  bikeRoutes,
  garageRoutes,
  restockAlertRoutes,
  importRoutes,
  exportRoutes,
  imageRoutes,
  orderRoutes,
  orderMoveRoutes,
  basketRoutes,
  deliveryRoutes,
  paymentRoutes,
  webhookRoutes,
  refundRoutes,
  invoiceRoutes,
  stockRoutes,
  mailRoutes,
  reportRoutes,
  textRoutes,
  reviewRoutes,
  settingsRoutes,
  sampleRoutes,
  attemptRoutes,
  healthRoutes,
];

async function apiRoutes(api: Api, shop: Shop): Promise<void> {
  acceptJson(api);
  guardRoutes(api, shop);
  await describeRoutes(api);
  api.setNotFoundHandler(() => {
    throw notFound('call');
  });
  // Each group is a plugin, so that a body parser that one adds does not reach the others.
  for (const routes of ROUTES) await api.register(async (scope) => routes(scope, shop));
}

export async function buildApp(shop: Shop, answers = plainAnswers): Promise<FastifyInstance> {
  const noSuchPage = staticPage(shop, '404.html');
  const app = await bareServer(shop, (error, request, reply) => {
    if (request.url.startsWith('/api/')) answerError(error, request, reply);
    else noSuchPage(reply, 400);
  });
  app.setValidatorCompiler(validatorCompiler);
  app.setSerializerCompiler(answers);
  await app.register((api) => apiRoutes(api, shop), { prefix: '/api' });
  await app.register((pages) => pageRoutes(pages, shop));
  return app;
}
