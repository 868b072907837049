import { createWriteStream, mkdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { spawnCommand } from '../../server/test/support/command.ts';
import { ENGINES, inEmptyShop, onEachEngine, type ShopEnv } from '../engines.ts';
import { fitmentList } from '../import-files.ts';
import { importByCommand, previewByApi, succeeds, upload, withShop } from '../imports/ways.ts';
import { generateOldShop } from '../old-shop/generate.ts';
import { asOwner, type OldShop, readApi, withOldShop } from '../old-shop/running-shop.ts';
import { largePictures } from './large-pictures.ts';
import { type Job, reportUse, useDuring } from './process-tree.ts';

// Measures the most memory that a running shop and its worker processes hold together during each heavy job.

const { values: options } = parseArgs({
  options: {
    engines: ENGINES,
    /** 1 is the five-year-old shop, and an export of 500,000 rows of fitment. */
    scale: { type: 'string', default: '1' },
    /** A data folder that `old-shop/make.ts` has filled, to spare generating one. */
    from: { type: 'string' },
    /** A folder in which the pictures are kept from run to run. */
    pictures: {
      type: 'string',
      default: fileURLToPath(new URL('../../node_modules/.cache/pictures', import.meta.url)),
    },
    /** A pattern for the names of the rows. */
    rows: { type: 'string', default: '' },
  },
});
const scale = Number(options.scale);
const wanted = new RegExp(options.rows);

const USUAL_MEGABYTES = 500;
/** The image library decodes these whole, so their target is only to leave a 1 GB server room for its system. */
const DECODED_WHOLE = { names: /interlaced|progressive|gif|avif/, megabytes: 850 };
/** An AVIF of this size needs more than a 1 GB server has, as docs/performance.md says. */
const WITHOUT_TARGET = /avif/;

async function row(shop: OldShop, name: string, job: Job): Promise<void> {
  if (!wanted.test(name)) return;
  const megabytes = DECODED_WHOLE.names.test(name) ? DECODED_WHOLE.megabytes : USUAL_MEGABYTES;
  reportUse(name, await useDuring(shop.pid, job), WITHOUT_TARGET.test(name) ? {} : { megabytes });
}

async function uploadPicture(shop: OldShop, file: string): Promise<void> {
  const { data } = await upload<{ data: { url: string } }>(shop, '/images', 'image', file);
  await (await asOwner(shop, 'GET', data.url)).arrayBuffer();
}

async function download(shop: OldShop, name: string): Promise<string> {
  const file = join(shop.env.DATA_DIR, name);
  const { body } = await asOwner(shop, 'GET', '/api/export?format=xlsx');
  await pipeline(body ?? [], createWriteStream(file));
  return file;
}

/** Reading the shop's own export checks the export too, since it must change nothing. */
async function readBack(shop: OldShop, file: string): Promise<void> {
  const { counts } = await previewByApi(shop, file);
  if (!counts.unchanged || counts.create || counts.update || counts.refuse)
    throw new Error(`The export is read as ${JSON.stringify(counts)}`);
}

async function measureWorkbook(shop: OldShop, what: string): Promise<string> {
  // The shop is measured with its search index.
  await readApi(shop, '/search/suggestions?q=pads');
  const file = await download(shop, 'catalogue.xlsx');
  await row(shop, `Exporting ${what} as .xlsx`, () => download(shop, 'again.xlsx'));
  await row(shop, `Reading that .xlsx of ${what}`, () => readBack(shop, file));
  return file;
}

async function measureOldShop(shop: OldShop): Promise<void> {
  const workbook = await measureWorkbook(shop, 'the old shop');
  const backup: Job = (alongside) => {
    const child = spawnCommand(['backup'], shop.env);
    alongside(child.pid);
    return succeeds(child);
  };
  await row(shop, 'A backup', backup);
  mkdirSync(options.pictures, { recursive: true });
  const pictures = await largePictures(options.pictures);
  for (const file of pictures)
    await row(shop, `Uploading ${basename(file)}`, () => uploadPicture(shop, file));
  const usual = pictures.filter((file) => !DECODED_WHOLE.names.test(basename(file)));
  await row(shop, `${usual.length} uploads, an export, a preview and a backup at once`, (alongside) =>
    Promise.all([
      ...usual.map((file) => uploadPicture(shop, file)),
      download(shop, 'again.xlsx'),
      readBack(shop, workbook),
      backup(alongside),
    ]),
  );
}

async function measureLimit(env: ShopEnv): Promise<void> {
  const [rows, parts] = [500_000 * scale, 20_000 * scale];
  const file = join(env.DATA_DIR, 'list.csv');
  writeFileSync(file, fitmentList(rows, parts, true));
  await importByCommand(env, file, { create: parts, update: rows - parts });
  await withShop(env, async (shop) => void (await measureWorkbook(shop, 'fitment at the limit')));
}

function measure(source: string): Promise<void> {
  return onEachEngine(options.engines, async (engine, env) => {
    console.log(`\n${engine}`);
    await withOldShop(source, env, measureOldShop);
    if (wanted.test('.xlsx of fitment at the limit')) await inEmptyShop(engine, measureLimit);
  });
}

if (options.from) await measure(options.from);
else
  await inEmptyShop('SQLite', async (env) => {
    await generateOldShop(env, scale);
    await measure(env.DATA_DIR);
  });
