import { accessSync, constants, mkdirSync } from 'node:fs';
import { attachPurchase } from './buying/purchase-orders/purchase-files.ts';
import { imgbbImageStore } from './catalogue/images/imgbb-image-store.ts';
import { ownImageStore } from './catalogue/images/own-images.ts';
import { requirePostgresWhole, requireSqliteWhole } from './office/backups/cut-short.ts';
import { removeLeftovers } from './office/backups/leftovers.ts';
import { loadSamplesOnce } from './office/samples/samples.ts';
import { createOwnerIfNone } from './people/accounts/owner.ts';
import { type Config, localUrl } from './platform/config/config.ts';
import { createLog, type Log } from './platform/config/log.ts';
import { OperatorError } from './platform/config/operator-error.ts';
import { openDatabase } from './platform/database/open-database.ts';
import type { Database } from './platform/database/tables.ts';
import { openFiles } from './platform/files/open-files.ts';
import type { Attachment, MailFile } from './platform/mail/attachments.ts';
import type { Shop } from './platform/shop.ts';
import { attachInvoice } from './selling/invoices/invoice-pdf.ts';
import { attachSalesQuote } from './selling/quotes/sales-quote-pdf.ts';
import { statementPdf } from './selling/statements/statement-pdf.ts';
import { addSampleArticlesOnce } from './site/pages/save-page.ts';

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

async function makeAttachment(shop: Shop, named: Attachment, stopping: AbortSignal): Promise<MailFile[]> {
  if ('purchaseId' in named) return attachPurchase(shop, named, stopping);
  if ('statement' in named) return [await statementPdf(shop, named.statement, stopping)];
  if ('salesQuoteId' in named) return attachSalesQuote(shop, named, stopping);
  return attachInvoice(shop, named, stopping);
}

/** Opens the database, unless a restore or a move left it missing, and clears away what a killed one left. */
async function openWhole(config: Config, log: Log): Promise<Database> {
  if (!config.databaseUrl) await requireSqliteWhole(config);
  const db = await openDatabase(config, log, async (old, format) => {
    if (config.databaseUrl) return;
    await (await import('./office/backups/write-backup.ts')).backUpBeforeUpgrade(old, config, format);
  });
  try {
    if (config.databaseUrl) await requirePostgresWhole(db, config);
  } catch (error) {
    await db.destroy();
    throw error;
  }
  await removeLeftovers(config).catch((err: unknown) => log.warn({ err }, 'Old work files were not removed'));
  return db;
}

/** Opens the database, brings it up to date and connects the outside services. */
export async function openShop(
  config: Config,
  log: Log = createLog(config),
  hangUp: AbortSignal = new AbortController().signal,
): Promise<Shop> {
  prepareDataFolder(config.dataDir);
  const db = await openWhole(config, log);
  await loadSamplesOnce(db, config.sampleData);
  await addSampleArticlesOnce(db);
  if (config.admin) await createOwnerIfNone(db, config.admin);
  const files = await openFiles(config, { log, hangUp });
  return {
    config,
    files,
    url: config.publicUrl ?? localUrl(config.host, config.port),
    db,
    log,
    hangUp,
    makeAttachment,
    images: config.imgbb ? imgbbImageStore(config.imgbb, log, hangUp) : ownImageStore(files),
    firebase:
      config.firebase &&
      (await import('./people/sessions/firebase/verify-token.ts')).tokenVerifier(config.firebase, log),
    cards:
      config.stripe &&
      (await import('./selling/payments/stripe/stripe-provider.ts')).stripeProvider(
        config.stripe,
        log,
        hangUp,
      ),
  };
}
