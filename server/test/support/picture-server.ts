import { once } from 'node:events';
import { createServer } from 'node:http';
import sharp from 'sharp';

/** A small JPEG whose colour follows from its path, so that different paths give different pictures. */
function pictureFor(path) {
  const sum = [...path].reduce((total, letter) => (total * 31 + letter.charCodeAt(0)) % 0xffffff, 7);
  const background = `#${sum.toString(16).padStart(6, '0')}`;
  return sharp({ create: { width: 40, height: 30, channels: 3, background } })
    .jpeg()
    .toBuffer();
}

/**
 * An old shop's picture host on loopback. Every path is a picture, unless `answers` has a function for it, which is
 * given the response. `requests` has the paths that were asked for, and `env` lets a shop copy from it.
 */
export async function startPictureServer(host = '127.0.0.1') {
  const answers = {};
  const requests = [];
  const server = createServer(async ({ url }, response) => {
    requests.push(url);
    if (answers[url]) answers[url](response);
    else response.writeHead(200, { 'content-type': 'image/jpeg' }).end(await pictureFor(url));
  }).listen(0, host);
  await once(server, 'listening');
  return {
    url: `http://${host}:${server.address().port}`,
    env: { COPY_PICTURES_FROM: host },
    answers,
    requests,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
