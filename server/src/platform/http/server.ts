import compress from '@fastify/compress';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import Fastify, { type FastifyInstance } from 'fastify';
import type { Shop } from '../shop.ts';
import { answerUnreadable, refuseWhileStopping } from './early-refusals.ts';
import { answerError } from './errors.ts';
import { securityHeaders } from './security-headers.ts';

/** Fastify with the limits and plugins that every route is behind, and no routes yet. */
export async function bareServer(
  { config, log, url }: Pick<Shop, 'config' | 'log' | 'url'>,
  answerBadAddress = answerError,
): Promise<FastifyInstance> {
  const app = Fastify({
    loggerInstance: log,
    bodyLimit: LIMITS.bodyBytes,
    requestTimeout: 300_000,
    trustProxy: (_address, hop) => hop < config.proxies,
    routerOptions: { ignoreTrailingSlash: true, maxParamLength: LIMITS.url },
    frameworkErrors: answerBadAddress,
    clientErrorHandler: answerUnreadable,
    return503OnClosing: false,
  });
  refuseWhileStopping(app);
  app.setErrorHandler(answerError);
  // Answers are not checked against their schemas here, because that is slow. The tests check every one.
  app.setSerializerCompiler(() => (data) => JSON.stringify(data));
  await securityHeaders(app, url);
  await app.register(compress, { encodings: ['gzip'], globalDecompression: false });
  return app;
}
