import type { AddressInfo } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { buildApp } from '../app.ts';
import { JOBS } from '../jobs.ts';
import { openWithBucket } from '../office/bucket/start-checks.ts';
import { openShop } from '../open-shop.ts';
import { type Config, localUrl } from '../platform/config/config.ts';
import { createLog } from '../platform/config/log.ts';
import { OperatorError } from '../platform/config/operator-error.ts';
import { watchConnections } from '../platform/http/idle-connections.ts';
import { startJobs } from '../platform/jobs/jobs.ts';
import type { Shop } from '../platform/shop.ts';
import { readConfig } from '../read-config.ts';

/** How long a call to the mail server, Stripe, the image host or the bucket may go on once the shop is closing. */
const OUTSIDE_CALLS_GET = 2000;

export interface Serving {
  shop: Shop;
  /** Lets requests and jobs finish, and closes the database. */
  close(): Promise<void>;
}

async function listen(app: FastifyInstance, { host, port }: Config): Promise<number> {
  await app.ready();
  try {
    await app.listen({ host, port });
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new OperatorError(
      code === 'EADDRINUSE'
        ? `Port ${port} is taken. Stop the program that uses it, or set PORT to another.`
        : `Cannot listen on ${host}, port ${port} (${message}). Check HOST and PORT.`,
    );
  }
  return (app.server.address() as AddressInfo).port;
}

/** Opens the shop that these settings describe, answers on its port and runs its jobs. */
export async function serve(env: NodeJS.ProcessEnv): Promise<Serving> {
  const config = readConfig(env);
  const outsideCalls = new AbortController();
  const shop = await openWithBucket(config, () => openShop(config, createLog(config), outsideCalls.signal));
  const app = await buildApp(shop);
  const closeIdleConnections = watchConnections(app.server);
  const port = await listen(app, config);
  shop.url = config.publicUrl ?? localUrl(config.host, port);
  const stopJobs = startJobs(shop, JOBS);

  async function close(): Promise<void> {
    const hangingUp = setTimeout(() => outsideCalls.abort(), OUTSIDE_CALLS_GET);
    // A connection that was busy when the closing began would otherwise be kept alive for another minute.
    const sweeping = setInterval(closeIdleConnections, 50);
    await Promise.all([app.close(), stopJobs()]);
    clearTimeout(hangingUp);
    clearInterval(sweeping);
    await shop.db.destroy();
  }
  return { shop, close };
}
