import { buffer } from 'node:stream/consumers';
import sharp from 'sharp';
import { localServer } from './local-server.ts';

export const IMGBB_KEY = '0123456789abcdef0123456789abcdef';

export function imgbbError(code, message) {
  return [400, JSON.stringify({ status_code: 400, error: { message, code }, status_txt: 'Bad Request' })];
}

async function upload(request, host) {
  const { pathname, searchParams } = new URL(request.url, 'http://127.0.0.1');
  const body = await buffer(request);
  if (request.method !== 'POST' || pathname !== '/1/upload') return [404, 'Not found'];
  if (searchParams.get('key') !== IMGBB_KEY) return imgbbError(100, 'Invalid API v1 key.');
  const headers = { 'content-type': request.headers['content-type'] };
  const form = await new Response(body, { headers }).formData();
  // With `expiration` the picture would vanish, so that is refused here along with unknown names.
  const unknown = [...searchParams.keys(), ...form.keys()].find((name) => !/^(key|image|name)$/.test(name));
  if (unknown) return imgbbError(0, `Unknown parameter ${unknown}`);
  if (!form.get('image')?.size) return imgbbError(130, 'Empty upload source.');

  host.pictures.push(await sharp(await form.get('image').arrayBuffer()).metadata());
  const data = {
    url: 'https://i.ibb.co/full/part.webp',
    display_url: 'https://i.ibb.co/smaller/part.webp',
    url_viewer: 'https://ibb.co/page',
    delete_url: 'https://ibb.co/page/private',
    width: '1280',
  };
  return [200, JSON.stringify({ data, success: true, status: 200 })];
}

/** A strict stand-in for imgbb. Set `next` to answer one request another way. */
export async function fakeImgbb() {
  const host = { pictures: [], next: undefined };
  const url = await localServer(async (request, response) => {
    const { next = upload } = host;
    host.next = undefined;
    const answer = await next(request, host);
    if (answer) response.writeHead(answer[0], answer[2]).end(answer[1]);
    else request.socket.destroy();
  });
  return Object.assign(host, { env: { IMGBB_KEY, IMGBB_API_URL: url } });
}
