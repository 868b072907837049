import { accessSync, constants, mkdirSync } from 'node:fs';
import { type Config, localUrl } from './config/config.ts';
import { createLog, type Log } from './config/log.ts';
import { OperatorError } from './config/operator-error.ts';
import { openDatabase } from './database/open-database.ts';
import { diskImageStore } from './images/disk-image-store.ts';
import { imgbbImageStore } from './images/imgbb-image-store.ts';
import { loadSamplesOnce } from './samples/samples.ts';
import type { Shop } from './shop.ts';
import { createOwnerIfNone } from './users/owner.ts';

function prepareDataFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new OperatorError(
      `Cannot write to the data folder ${folder} (${code}). Check DATA_DIR and its owner.`,
    );
  }
}

/** Opens the database, brings it up to date and connects the outside services. */
export async function openShop(
  config: Config,
  log: Log = createLog(config),
  hangUp: AbortSignal = new AbortController().signal,
): Promise<Shop> {
  prepareDataFolder(config.dataDir);
  const db = await openDatabase(config, log);
  await loadSamplesOnce(db, config.sampleData);
  if (config.admin) await createOwnerIfNone(db, config.admin);
  return {
    config,
    url: config.publicUrl ?? localUrl(config.host, config.port),
    db,
    log,
    hangUp,
    images: config.imgbb ? imgbbImageStore(config.imgbb, log, hangUp) : diskImageStore(config),
    firebase:
      config.firebase &&
      (await import('./users/firebase/verify-token.ts')).tokenVerifier(config.firebase, log),
    cards:
      config.stripe &&
      (await import('./payments/stripe/stripe-provider.ts')).stripeProvider(config.stripe, log, hangUp),
  };
}
