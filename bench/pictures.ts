import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { photo } from './photo.ts';

// Times the built command `copy-pictures` against a server on loopback, so the network costs nothing here.

const CLI = fileURLToPath(new URL('../dist/server/cli.js', import.meta.url));
const PICTURES = 24;
const CATALOGUE = 36_000;

async function measure(size: number): Promise<string> {
  const picture = await photo(size);
  const server = createServer((_request, response) => response.end(picture)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const host = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const folder = mkdtempSync(join(tmpdir(), 'bench-pictures-'));
  const env = { DATA_DIR: folder, SAMPLE_DATA: 'false', COPY_PICTURES_FROM: '127.0.0.1' };
  async function seconds(...words: string[]): Promise<number> {
    const start = performance.now();
    await promisify(execFile)(process.execPath, [CLI, ...words], { env, cwd: folder });
    return (performance.now() - start) / 1000;
  }

  try {
    const rows = Array.from({ length: PICTURES }, (_, n) => `P-${n},Part ${n},10,1,${host}/${n}.jpg`);
    writeFileSync(join(folder, 'parts.csv'), ['SKU,Name,Price,Stock,Image', ...rows].join('\n'));
    await seconds('import', 'parts.csv', '--apply');
    // A second run has nothing to copy, and shows what starting the command takes.
    const rate = PICTURES / ((await seconds('copy-pictures')) - (await seconds('copy-pictures')));
    // The copies are all alike, so the folder holds one picture's files.
    const images = join(folder, 'images');
    const bytes = readdirSync(images).reduce((sum, file) => sum + statSync(join(images, file)).size, 0);
    const hours = (CATALOGUE / rate / 3600).toFixed(1);
    return `${size} px, ${Math.round(picture.length / 1000)} kB: ${rate.toFixed(1)} a second. ${CATALOGUE} take ${hours} h and ${((CATALOGUE * bytes) / 1e9).toFixed(1)} GB`;
  } finally {
    server.close();
    rmSync(folder, { recursive: true });
  }
}

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node.js ${process.version}`);
for (const size of [1000, 2048]) console.log(await measure(size));
