import { randomBytes } from 'node:crypto';
import dns from 'node:dns';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { PART_BYTES } from '../../src/platform/files/bucket-store.ts';
import { forEachAtOnce } from '../../src/platform/files/copy-files.ts';
import { readStored } from '../../src/platform/files/file-store.ts';
import { emptyBucket, filesOf, namesIn } from '../support/bucket.ts';
import { command } from '../support/command.ts';
import { localServer } from '../support/local-server.ts';
import { emptyPlace } from '../support/places.ts';

describe.each([
  ['the disk', () => emptyPlace()],
  ['a bucket', () => emptyBucket()],
])('%s', (_name, place) => {
  test('gives back files of any size, lists them and removes them', async () => {
    const files = await filesOf(await place());
    expect(await files.list('backups')).toEqual([]);
    for (const size of [0, 1, PART_BYTES - 1, PART_BYTES, 2 * PART_BYTES + 5]) {
      const bytes = randomBytes(size);
      await files.write('backups/a.tar.gz', [bytes.subarray(0, 1000), bytes.subarray(1000)]);
      expect((await readStored(files, 'backups/a.tar.gz')).equals(bytes), `${size} bytes`).toBe(true);
      expect(await files.list('backups')).toEqual([{ name: 'a.tar.gz', size, modified: expect.any(Date) }]);
    }
    for (const _time of [1, 2]) await files.remove('backups/a.tar.gz');
    expect(await files.open('backups/a.tar.gz')).toBeUndefined();
  });

  test('keeps the old file when a new one breaks off', async () => {
    const files = await filesOf(await place());
    await files.write('imports/1', [Buffer.from('old')]);
    function* broken() {
      yield Buffer.alloc(PART_BYTES + 1);
      throw new Error('It broke off');
    }
    await expect(files.write('imports/1', broken())).rejects.toThrow('It broke off');
    expect(String(await readStored(files, 'imports/1'))).toBe('old');
    expect(await files.list('imports')).toHaveLength(1);
  });
});

test('a list goes on past the thousand files of one answer', async () => {
  const env = emptyBucket();
  const files = await filesOf(env);
  const names = Array.from({ length: 1005 }, (_, n) => `${n}.webp`).sort();
  await forEachAtOnce(names, (name) => files.write(`images/${name}`, [Buffer.from(name)]));
  expect(await namesIn(env, 'images')).toEqual(names);
});

test("without path style, the bucket's name goes in the host", async () => {
  const hosts = new Set();
  const lookup = vi.spyOn(dns, 'lookup').mockImplementation((host, { all }, answer) => {
    hosts.add(host);
    process.nextTick(answer, null, all ? [{ address: '127.0.0.1', family: 4 }] : '127.0.0.1', 4);
  });
  onTestFinished(() => lookup.mockRestore());
  const env = emptyBucket();
  const S3_ENDPOINT = env.S3_ENDPOINT.replace('127.0.0.1', 'localhost');
  const files = await filesOf({ ...env, S3_ENDPOINT, S3_PATH_STYLE: 'off' });
  await files.write('imports/1', [Buffer.from('a')]);
  expect(await files.list('imports')).toHaveLength(1);
  expect([...hosts]).toEqual(['shop.localhost']);
  expect(await namesIn(env, 'imports')).toEqual(['1']);
});

test('a wrong setting stops the start with one line that names it, and never with the secret', async () => {
  const place = await emptyPlace(emptyBucket());
  const website = await localServer((_request, response) => response.end('<html>Welcome</html>'));
  const dropping = await localServer((request) => request.socket.destroy());
  const redirecting = await localServer((_request, response) =>
    response.writeHead(307, { location: website }).end(),
  );
  for (const [wrong, message] of [
    [{ S3_SECRET_ACCESS_KEY: 'wrong-secret' }, /secret key is wrong\. Check S3_SECRET_ACCESS_KEY/],
    [{ S3_ACCESS_KEY_ID: 'nobody' }, /does not know the access key\. Check S3_ACCESS_KEY_ID/],
    [{ S3_ACCESS_KEY_ID: 'reading-key' }, /denies access/],
    [{ S3_BUCKET: 'missing' }, /bucket missing at .* does not exist/],
    [{ S3_ENDPOINT: website }, /does not give back what was stored\. Check S3_ENDPOINT/],
    [{ S3_ENDPOINT: redirecting }, /HTTP 307.* Check S3_ENDPOINT/],
    [{ S3_ENDPOINT: dropping }, /cannot be reached \(ECONNRESET\)/],
    // Keys that are meant for other programs are not used.
    [
      { S3_SECRET_ACCESS_KEY: '', AWS_SECRET_ACCESS_KEY: place.S3_SECRET_ACCESS_KEY },
      /S3_SECRET_ACCESS_KEY is missing/,
    ],
  ]) {
    const { code, stdout, stderr } = await command(['start'], { ...place, ...wrong });
    expect([code, stdout]).toEqual([1, '']);
    expect(stderr).toMatch(message);
    expect(stderr.trim()).not.toMatch(/\n|wrong-secret|secret\+1/);
  }
});
