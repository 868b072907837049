import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';
import { openFiles } from '../../src/platform/files/open-files.ts';
import { readConfig } from '../../src/read-config.ts';

/** The settings for an empty prefix in the bucket that scripts/with-bucket.sh has started. */
export function emptyBucket(more = {}) {
  if (!process.env.TEST_S3_ENDPOINT)
    throw new Error('This needs TEST_S3_ENDPOINT, which the npm script sets.');
  return {
    S3_ENDPOINT: process.env.TEST_S3_ENDPOINT,
    S3_BUCKET: 'shop',
    S3_ACCESS_KEY_ID: 'test-key',
    S3_SECRET_ACCESS_KEY: 'test/secret+1',
    S3_PREFIX: `tests/${randomUUID()}`,
    ...more,
  };
}

export const filesOf = (env) => openFiles(readConfig(env));

export async function namesIn(env, folder) {
  return (await (await filesOf(env)).list(folder)).map(({ name }) => name).sort();
}

/** A line to the real store. `set('down')` drops every connection, `set('hung')` keeps them and says nothing. */
export async function lineToBucket() {
  const { port } = new URL(process.env.TEST_S3_ENDPOINT);
  const sockets = new Set();
  let state = 'up';
  const server = createServer((near) => {
    const far = state === 'up' && connect(port, '127.0.0.1');
    for (const socket of [near, far].filter(Boolean)) sockets.add(socket.on('error', () => near.destroy()));
    if (far) near.pipe(far).pipe(near);
    if (state === 'down') near.resetAndDestroy();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  function set(next) {
    state = next;
    for (const socket of sockets) socket.destroy();
    sockets.clear();
  }
  onTestFinished(() => {
    set('down');
    server.close();
  });
  return { S3_ENDPOINT: `http://127.0.0.1:${server.address().port}`, set };
}
