import type { AddressInfo } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { buildApp } from '../app.ts';
import { JOBS } from '../jobs.ts';
import { openShop } from '../open-shop.ts';
import { ownerSetupToken } from '../people/accounts/owner.ts';
import { type Config, localUrl } from '../platform/config/config.ts';
import { createLog } from '../platform/config/log.ts';
import { OperatorError } from '../platform/config/operator-error.ts';
import { watchConnections } from '../platform/http/idle-connections.ts';
import { startJobs } from '../platform/jobs/jobs.ts';
import { readConfig } from '../read-config.ts';
import { stop } from './stop.ts';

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

export async function start(): Promise<void> {
  const config = readConfig(process.env);
  const outsideCalls = new AbortController();
  const shop = await openShop(config, createLog(config), outsideCalls.signal);
  const app = await buildApp(shop);
  const closeIdleConnections = watchConnections(app.server);
  const port = await listen(app, config);
  shop.url = config.publicUrl ?? localUrl(config.host, port);
  const stopJobs = startJobs(shop, JOBS);

  const running = { shop, app, stopJobs, closeIdleConnections, hangUp: () => outsideCalls.abort() };
  // A terminal and npm can each pass the same signal on, so a repeat must not cut the first short.
  let stopping: Promise<void> | undefined;
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => (stopping ??= stop(running)));

  const token = await ownerSetupToken(shop.db);
  const lines = [
    'Motorcycle Parts is running.',
    `  Storefront   ${shop.url}`,
    `  Back office  ${shop.url}/admin`,
    `  API          ${shop.url}/api/openapi.json`,
    ...(token ? ['', 'Create the owner with this one-time link:', `  ${shop.url}/admin/setup#${token}`] : []),
    '',
    'Press Ctrl+C to stop.',
  ];
  console.log(lines.join('\n'));
}
