import { once } from 'node:events';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { createLog } from '../../src/platform/config/log.ts';
import { bareServer } from '../../src/platform/http/server.ts';
import { readConfig } from '../../src/read-config.ts';

async function listening(addRoutes = () => {}) {
  const config = readConfig({});
  const app = await bareServer({ config, log: createLog(config), url: 'http://127.0.0.1' });
  addRoutes(app);
  await app.listen({ host: '127.0.0.1', port: 0 });
  onTestFinished(() => app.close());
  return { socket: connect(app.server.address().port, '127.0.0.1') };
}

async function lastAnswer(socket) {
  const answer = (await text(socket)).split('HTTP/1.1 ').at(-1);
  return [Number.parseInt(answer, 10), JSON.parse(answer.split('\r\n\r\n')[1])];
}

test.each([
  [
    431,
    'too_large',
    /larger than 16 kB/,
    `GET /api/parts HTTP/1.1\r\nHost: shop\r\nCookie: ${'a'.repeat(17_000)}\r\n\r\n`,
  ],
  [
    431,
    'too_large',
    /larger than 16 kB/,
    `GET /parts?q=${'a'.repeat(17_000)} HTTP/1.1\r\nHost: shop\r\n\r\n`,
  ],
  [400, 'bad_request', /not valid HTTP/, 'Good morning\r\n\r\n'],
])(
  'what cannot be read as a request is refused with %i and the code %s',
  async (status, code, words, sent) => {
    const { socket } = await listening();
    socket.write(sent);
    expect(await lastAnswer(socket)).toEqual([
      status,
      { code, message: expect.stringMatching(words), error: expect.any(String), statusCode: status },
    ]);
  },
);

test('a request that comes while the shop stops is refused with a code', async () => {
  const { socket } = await listening((app) => {
    const stopping = new Promise((resolve) => app.addHook('preClose', async () => resolve()));
    app.get('/stop', async () => {
      void app.close();
      await stopping;
      socket.write('GET /stop HTTP/1.1\r\nHost: shop\r\n\r\n');
      await once(app.server, 'request');
      return {};
    });
  });
  socket.write('GET /stop HTTP/1.1\r\nHost: shop\r\n\r\n');
  expect(await lastAnswer(socket)).toMatchObject([503, { code: 'unavailable' }]);
});
