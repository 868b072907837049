import type { FastifyInstance } from 'fastify';
import type { Shop } from '../platform/shop.ts';

/** How long a call to the mail server, Stripe or the image host may go on after the signal. */
const OUTSIDE_CALLS_GET = 2000;
/** After this the process exits even if the database hangs or a client never finishes its request. */
const GIVE_UP_AFTER = 30_000;

interface Running {
  shop: Shop;
  app: FastifyInstance;
  stopJobs(): Promise<void>;
  hangUp(): void;
  closeIdleConnections(): void;
}

/** Lets requests and jobs finish, then ends the process. */
export async function stop({ shop, app, stopJobs, hangUp, closeIdleConnections }: Running): Promise<never> {
  setTimeout(hangUp, OUTSIDE_CALLS_GET);
  setTimeout(() => {
    shop.log.error('A request or the database still had not finished, so the shop stopped without it');
    process.exit(1);
  }, GIVE_UP_AFTER);
  // A connection that was busy when the stop began would otherwise be kept alive for another minute.
  setInterval(closeIdleConnections, 50);
  await Promise.all([app.close(), stopJobs()]);
  await shop.db.destroy();
  // A service that hangs does not close its side of a connection, which would keep the process alive.
  process.exit(0);
}
