import { once } from 'node:events';
import { createServer, get } from 'node:http';
import { buffer } from 'node:stream/consumers';

/** A proxy that sends a page as far as the end of `upTo`, and the remainder when `sendRest` is called. */
export async function slowLine(shop, upTo) {
  let sendRest;
  const released = new Promise((resolve) => {
    sendRest = resolve;
  });
  const proxy = createServer((request, response) =>
    get(shop.url + request.url, { headers: { accept: request.headers.accept } }, async (answer) => {
      response.writeHead(answer.statusCode, answer.headers);
      if (!answer.headers['content-type']?.includes('html')) return answer.pipe(response);
      const html = String(await buffer(answer));
      const found = upTo.exec(html);
      const cut = found.index + found[0].length;
      response.write(html.slice(0, cut));
      await released;
      response.end(html.slice(cut));
    }).on('error', () => response.destroy()),
  );
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${proxy.address().port}`,
    sendRest,
    close: () => proxy.close(),
  };
}
