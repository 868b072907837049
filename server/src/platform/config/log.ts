import type { FastifyBaseLogger, FastifyRequest } from 'fastify';
import { type DestinationStream, pino } from 'pino';
import type { Config } from './config.ts';

export type Log = FastifyBaseLogger;

/** Logs only what is listed here. Addresses, headers, bodies and a driver's error details can hold secrets. */
export function createLog(config: Config, destination: DestinationStream = process.stderr): Log {
  const serializers = {
    req: (request: FastifyRequest) => ({ method: request.method, route: request.routeOptions?.url }),
    err: (error: NodeJS.ErrnoException) => ({ code: error.code, message: error.message, stack: error.stack }),
  };
  return pino({ level: config.logLevel, serializers }, destination);
}
