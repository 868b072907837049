import type { Config } from './config/config.ts';
import type { Log } from './config/log.ts';
import type { Database } from './database/tables.ts';

/** Everything that routes, jobs and commands work with. A noun adds its outside service, with `declare module`. */
export interface Shop {
  config: Config;
  /** The address that customers use, without a final slash. */
  url: string;
  db: Database;
  log: Log;
  /** Aborts shortly after the shop is told to stop, which cancels any call to an outside service. */
  hangUp: AbortSignal;
}
