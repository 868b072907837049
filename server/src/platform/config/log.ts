import type { FastifyBaseLogger, FastifyRequest } from 'fastify';
import { type DestinationStream, pino } from 'pino';
import type { Config } from './config.ts';

export type Log = FastifyBaseLogger;

/**
 * Logs only the fields listed here, because URLs, headers, bodies and a database error's details can hold
 * secrets.
 */
export function createLog(config: Config, destination: DestinationStream = process.stderr): Log {
  const serializers = {
    req: (request: FastifyRequest) => ({ method: request.method, route: request.routeOptions?.url }),
    err: (error: NodeJS.ErrnoException) => ({ code: error.code, message: error.message, stack: error.stack }),
  };
  return pino({ level: config.logLevel, serializers }, destination);
}
