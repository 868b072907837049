import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

// Node.js alone, sending pages that are already gzipped.

const file: [string, string][] = JSON.parse(readFileSync(process.argv[2] as string, 'utf8'));
const pages = new Map(file.map(([path, base64]) => [path, Buffer.from(base64, 'base64')]));

const server = createServer((request, response) => {
  const page = pages.get(request.url ?? '');
  response.writeHead(page ? 200 : 404, {
    'content-type': 'text/html; charset=utf-8',
    'content-encoding': 'gzip',
    'content-length': page?.length ?? 0,
  });
  response.end(page);
});
server.listen(0, '127.0.0.1', () =>
  process.send?.(`http://127.0.0.1:${(server.address() as AddressInfo).port}`),
);
