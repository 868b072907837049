import { readFileSync } from 'node:fs';
import type { Config } from '../server/src/platform/config/config.ts';
import { createLog } from '../server/src/platform/config/log.ts';
import { connect } from '../server/src/platform/database/connect.ts';
import { prepared } from '../server/src/platform/database/prepared.ts';
import { bareServer } from '../server/src/platform/http/server.ts';
import { readConfig } from '../server/src/read-config.ts';

// The least that the same server can do: send the same bytes ready-made, or commit one row as durably.

const answers = new Map<string, string>(JSON.parse(readFileSync(process.argv[2] as string, 'utf8')));
const config: Config = readConfig(process.env);
const log = createLog(config);
const db = await connect(config, log);
const app = await bareServer({ config, log, url: 'http://127.0.0.1' });
const insertOne = prepared((to, row: { key: string }) =>
  to.insertInto('rate_limits').values({ key: row.key, count: 1, resets_at: '9' }),
);

let rows = 0;
app.get('/api/*', (request, reply) => reply.type('application/json').send(answers.get(request.url)));
app.post('/api/order', async () => {
  await insertOne(db, { key: `baseline ${process.pid} ${++rows}` });
  return { acknowledged: true, insertedId: String(rows) };
});
process.send?.(await app.listen({ host: '127.0.0.1', port: 0 }));
