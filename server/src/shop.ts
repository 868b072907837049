import type { Config } from './config/config.ts';
import type { Log } from './config/log.ts';
import type { Database } from './database/tables.ts';
import type { ImageStore } from './images/image-store.ts';
import type { CardProvider } from './payments/card-provider.ts';
import type { VerifyToken } from './users/firebase/claim.ts';

/** Everything that routes, jobs and commands work with. */
export interface Shop {
  config: Config;
  /** The address that customers use, without a final slash. */
  url: string;
  db: Database;
  log: Log;
  /** Fires shortly after the shop is told to stop. Calls to outside services end at it. */
  hangUp: AbortSignal;
  images: ImageStore;
  /** Undefined while the shop takes offline payments only. */
  cards: CardProvider | undefined;
  /** Undefined while the shop has built-in accounts. */
  firebase: VerifyToken | undefined;
}
