import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { PICTURES_EACH, priceList, shopifyExport } from './import-files.ts';

// Times the built command `import --apply`, from the start of its process to the end, on a new SQLite shop.

const CLI = fileURLToPath(new URL('../dist/server/cli.js', import.meta.url));
const [SMALL, LARGE] = [5000, 50_000];
const TARGETS = { rowsPerSecond: 3600, megabytes: 500, ratio: 12, shopifySeconds: 15 };
const SHOPIFY_PRODUCTS = 12_000;

interface Measure {
  seconds: number;
  cpuSeconds: number;
  megabytes: number;
}

function measure(parts: number, file: string): Measure {
  const folder = mkdtempSync(join(tmpdir(), 'shop-bench-'));
  try {
    writeFileSync(join(folder, 'parts.csv'), file);
    writeFileSync(
      join(folder, 'peak.cjs'),
      "process.on('exit', () => require('node:fs').writeFileSync('peak', JSON.stringify(process.resourceUsage())));",
    );
    const started = performance.now();
    const output = execFileSync(
      process.execPath,
      ['--require', './peak.cjs', CLI, 'import', 'parts.csv', '--apply'],
      {
        cwd: folder,
        env: { DATA_DIR: folder, SAMPLE_DATA: 'false' },
        encoding: 'utf8',
      },
    );
    const seconds = (performance.now() - started) / 1000;
    if (!output.includes(`${parts} new, 0 changed, 0 unchanged, 0 refused. Applied.`))
      throw new Error(output);
    const used: NodeJS.ResourceUsage = JSON.parse(readFileSync(join(folder, 'peak'), 'utf8'));
    return {
      seconds,
      cpuSeconds: (used.userCPUTime + used.systemCPUTime) / 1e6,
      megabytes: used.maxRSS / 1024,
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function report(parts: number, what = 'parts', file = priceList(parts)): Measure {
  const result = measure(parts, file);
  const { seconds, cpuSeconds, megabytes } = result;
  console.log(
    `${parts} ${what}: ${seconds.toFixed(2)} s (${cpuSeconds.toFixed(2)} s of CPU), ${Math.round(parts / seconds)} parts a second, ${Math.round(megabytes)} MB at most`,
  );
  return result;
}

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node.js ${process.version}`);
const [small, large] = [report(SMALL), report(LARGE)];
const ratio = large.seconds / small.seconds;
console.log(`Ten times the rows took ${ratio.toFixed(1)} times as long.`);

const pictures = SHOPIFY_PRODUCTS * PICTURES_EACH;
const moved = report(
  SHOPIFY_PRODUCTS,
  `Shopify products with ${pictures} pictures`,
  shopifyExport(SHOPIFY_PRODUCTS),
);

const misses = [
  LARGE / large.seconds < TARGETS.rowsPerSecond && `${TARGETS.rowsPerSecond} rows a second`,
  large.megabytes >= TARGETS.megabytes && `under ${TARGETS.megabytes} MB`,
  ratio > TARGETS.ratio && `at most ${TARGETS.ratio} times as long`,
  moved.seconds >= TARGETS.shopifySeconds && `Shopify's export in under ${TARGETS.shopifySeconds} s`,
].filter(Boolean);
console.log(misses.length > 0 ? `Targets missed: ${misses.join('; ')}.` : 'All targets are met.');
process.exitCode = misses.length > 0 ? 1 : 0;
