import { expect, test } from 'vitest';
import { bucketAddress, readBucketConfig } from './bucket-config.ts';

const WHOLE = {
  S3_ENDPOINT: 'https://s3.example.com/',
  S3_BUCKET: 'shop',
  S3_ACCESS_KEY_ID: 'key',
  S3_SECRET_ACCESS_KEY: 'very/secret+',
};

test('there is a bucket only if its own settings name one', () => {
  expect(
    readBucketConfig({ S3_BUCKET: '', AWS_ACCESS_KEY_ID: 'key', AWS_REGION: 'eu-west-1' }),
  ).toBeUndefined();
  expect(readBucketConfig({ ...WHOLE, AWS_REGION: 'eu-west-1' })).toMatchObject({
    region: 'us-east-1',
    prefix: '',
  });
  expect(bucketAddress(readBucketConfig(WHOLE))).toBe('https://s3.example.com/shop');
  expect(bucketAddress(readBucketConfig({ ...WHOLE, S3_PATH_STYLE: 'off' }))).toBe(
    'https://shop.s3.example.com',
  );
  for (const S3_PREFIX of ['a/b', '/a/b', 'a/b/'])
    expect(readBucketConfig({ ...WHOLE, S3_PREFIX }).prefix).toBe('a/b/');
});

test.each([
  [{ S3_ENDPOINT: '' }, 'S3_ENDPOINT is missing'],
  [{ S3_ENDPOINT: 's3.example.com' }, 'S3_ENDPOINT must be an address'],
  [{ S3_ENDPOINT: 'https://s3.example.com/shop' }, 'without a path'],
  [{ S3_ENDPOINT: 'https://key:very@s3.example.com' }, 'S3_ENDPOINT must be an address'],
  [{ S3_ENDPOINT: 'http://127.0.0.1:8333', S3_PATH_STYLE: 'off' }, 'S3_PATH_STYLE must be on'],
  [{ S3_BUCKET: 's3://shop' }, "S3_BUCKET must be the bucket's name"],
  [{ S3_SECRET_ACCESS_KEY: '"very secret"' }, 'S3_SECRET_ACCESS_KEY must be the key alone'],
  [{ S3_PREFIX: 'a/../b' }, 'S3_PREFIX must be a folder'],
])('%j is refused by name, without its value', (wrong, message) => {
  const read = () => readBucketConfig({ ...WHOLE, ...wrong });
  expect(read).toThrow(message);
  expect(read).not.toThrow('very');
});
