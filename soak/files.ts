import { randomInt, randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { srcSetOf } from '@motorcycle-parts/shared/catalogue/images/image-sizes';
import sharp from 'sharp';
import { expect } from 'vitest';
import { fileForm, photo } from '../server/test/support/uploads.ts';

const MOST_TRIES = 3000;
const MOST_PICTURES = 500;
const MOST_IMPORTS = 16;

/** Uploads pictures and imports to one of two instances and uses them on the other, while both are being killed. */
export function uploaders(instances, admin) {
  const pictures = new Map();
  const imports = new Map();

  /** Repeats a request to one instance, with the same key, until it is answered. */
  async function ask(index, method, path, body) {
    const headers = { authorization: `Bearer ${admin}`, 'idempotency-key': randomUUID() };
    if (typeof body === 'string') headers['content-type'] = 'application/json';
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const answer = await fetch(instances[index].url + path, { method, headers, body })
        .then(async (response) => ({
          status: response.status,
          bytes: Buffer.from(await response.arrayBuffer()),
        }))
        .catch(() => undefined);
      if (answer?.status >= 500) throw new Error(`${method} ${path}: ${answer.bytes}`);
      if (answer) return { ...answer, json: () => JSON.parse(answer.bytes) };
      await setTimeout(30);
    }
    throw new Error(`${method} ${path} was never answered`);
  }

  async function expectPicture(index, url, height) {
    for (const size of srcSetOf(url).split(', ')) {
      const { status, bytes } = await ask(index, 'GET', size.split(' ')[0]);
      expect(status, size).toBe(200);
      expect((await sharp(bytes).raw().toBuffer({ resolveWithObject: true })).info.height).toBe(height);
    }
  }

  async function uploadPictures(isOpen) {
    // The height tells the pictures apart, and is too small to be scaled.
    for (let count = 1; isOpen() && count <= MOST_PICTURES; count++) {
      const [index, height] = [randomInt(2), 1 + (count % 300)];
      const form = fileForm(
        await photo(100 + (count % 7), height)
          .png()
          .toBuffer(),
      );
      const { url } = (await ask(index, 'POST', '/api/images', form)).json().data;
      pictures.set(url, height);
      await expectPicture(1 - index, url, height);
      await setTimeout(randomInt(500));
    }
  }

  async function uploadImports(isOpen) {
    for (let count = 1; isOpen() && count <= MOST_IMPORTS; count++) {
      const [index, sku] = [randomInt(2), `UPLOADED-${count}`];
      const list = `SKU,Name,Price,Stock\n${sku},Sample ${count},12.50,3\n`;
      const form = fileForm(list, { field: 'file', name: 'list.csv', type: 'text/csv' });
      const { _id } = (await ask(index, 'POST', '/api/imports', form)).json();
      imports.set(_id, { sku, other: 1 - index });
      await setTimeout(randomInt(2000, 4000));
      // This is refused if the first preview is still under way.
      await ask(1 - index, 'PUT', `/api/imports/${_id}`, '{}');
    }
  }

  /** Once the killing is over. An import whose instance died is taken up again by itself. */
  async function finish() {
    for (const [url, height] of pictures) for (const index of [0, 1]) await expectPicture(index, url, height);
    for (const [id, { other }] of imports) {
      const path = `/api/imports/${id}`;
      const reaches = (status) =>
        expect
          .poll(async () => (await ask(other, 'GET', path)).json().status, { timeout: 120_000 })
          .toMatch(status);
      await reaches(/ready|stale/);
      await ask(other, 'PUT', path, '{}');
      await reaches('ready');
      await ask(1 - other, 'POST', `${path}/apply`, '{}');
      await reaches('done');
    }
    return { pictures: pictures.size, skus: [...imports.values()].map(({ sku }) => sku) };
  }

  return { upload: (isOpen) => Promise.all([uploadPictures(isOpen), uploadImports(isOpen)]), finish };
}
