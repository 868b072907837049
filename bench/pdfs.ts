import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { startProcess } from '../server/test/support/command.ts';
import { median } from './load.ts';

// How long an order takes while PDFs are made without a pause. Orders come one after another, as a shopper feels them.

const ROUNDS = 5;
const SECONDS = 2;
const DOWNLOADERS = 4;

const OWNER = { email: 'owner@example.com', password: 'owner-password' };

const folder = mkdtempSync(join(tmpdir(), 'bench-pdfs-'));
const shop = await startProcess({
  DATA_DIR: folder,
  SAMPLE_DATA: 'false',
  ADMIN_EMAIL: OWNER.email,
  ADMIN_PASSWORD: OWNER.password,
});

async function api(
  method: string,
  path: string,
  token?: string,
  body?: object,
): Promise<Record<string, string>> {
  const answer = await shop.call(method, path, { token, body });
  if (answer.status !== 200) throw new Error(`${path}: ${JSON.stringify(answer.body)}`);
  return answer.body as Record<string, string>;
}

try {
  const { idToken } = await api('POST', '/auth/login', undefined, OWNER);
  const { token } = await api('PUT', `/user/${OWNER.email}`, idToken, {});
  const post = (path: string, body: object) => api('POST', path, token, body);
  const part = { description: 'A sample.', img: '/a.svg', price: 19.99, minqty: 0, maxqty: 1_000_000 };
  const lines: object[] = [];
  while (lines.length < 100) {
    const { insertedId } = await post('/addpart', { ...part, name: `Sample Part ${lines.length}` });
    lines.push({ partId: insertedId, quantity: 1 });
  }
  const order = (count: number, more = {}) =>
    post('/order/counter', { custName: 'Test Rider', lines: lines.slice(0, count), ...more });

  async function pdfOf(count: number, number: string): Promise<() => Promise<void>> {
    const { insertedId: id } = await order(count, { payment: 'paid' });
    return async () => {
      const headers = { authorization: `Bearer ${token}` };
      const response = await fetch(`${shop.url}/api/order/${id}/invoices/${number}/pdf`, { headers });
      if (!(await response.text()).startsWith('%PDF')) throw new Error(`No PDF: ${response.status}`);
    };
  }

  /** The milliseconds that each call took. */
  async function repeat(call: () => Promise<unknown>, seconds: number): Promise<number[]> {
    const times: number[] = [];
    for (const end = performance.now() + seconds * 1000; performance.now() < end; ) {
      const start = performance.now();
      await call();
      times.push(performance.now() - start);
    }
    return times;
  }

  const [short, long] = [await pdfOf(3, 'INV-000001'), await pdfOf(100, 'INV-000002')];
  console.log(`${cpus().length} × ${cpus()[0]?.model}, Node.js ${process.version}`);
  const [first = 0] = await repeat(short, 0.001);
  const [three, hundred] = [median(await repeat(short, SECONDS)), median(await repeat(long, SECONDS))];
  console.log(
    `The first PDF ${first.toFixed(0)} ms; then 3 lines ${three.toFixed(0)} ms, 100 lines ${hundred.toFixed(0)} ms`,
  );

  const cases = [
    { name: 'no PDFs', download: () => setTimeout(100) },
    { name: 'PDFs of 3 lines', download: short },
    { name: 'PDFs of 100 lines', download: long },
  ].map((each) => ({ ...each, times: [] as number[] }));
  await repeat(() => order(3), SECONDS);
  // In turns, so that a change in the machine's speed affects all alike.
  for (let round = 0; round < ROUNDS; round++) {
    for (const { download, times } of cases) {
      const downloads = Array.from({ length: DOWNLOADERS }, () => repeat(download, SECONDS));
      times.push(...(await repeat(() => order(3), SECONDS)));
      await Promise.all(downloads);
    }
  }
  for (const { name, times } of cases) {
    const slow = times.toSorted((a, b) => a - b)[Math.floor(times.length * 0.99)] ?? 0;
    console.log(
      `An order, with ${name}: median ${median(times).toFixed(1)} ms, 99th percentile ${slow.toFixed(1)} ms`,
    );
  }
  const processes = execFileSync('ps', ['-A', '-o', 'rss=,args='], { encoding: 'utf8' }).split('\n');
  const worker = processes.find((line) =>
    line.includes(new URL('../dist/server/pdf-worker.js', import.meta.url).pathname),
  );
  console.log(`The process that makes them: ${Math.round(Number.parseInt(worker ?? '', 10) / 1024)} MB`);
} finally {
  await shop.stop();
  rmSync(folder, { recursive: true });
}
