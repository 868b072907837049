import { isIP } from 'node:net';
import { z } from 'zod';
import { type Environment, onOff, readEnvironment } from '../config/environment.ts';
import { OperatorError } from '../config/operator-error.ts';

export interface BucketConfig {
  /** The store's address, without a path. */
  endpoint: string;
  region: string;
  name: string;
  accessKeyId: string;
  secretAccessKey: string;
  /** Empty, or ends in a slash. */
  prefix: string;
  /** Whether the bucket's name goes in the path of a request, and not in its host. */
  pathStyle: boolean;
}

declare module '../config/config.ts' {
  interface Config {
    bucket: BucketConfig | undefined;
  }
}

const NEEDED = { error: 'is missing. A bucket needs it, as other S3_ settings are there' };

function isEndpoint(address: string): boolean {
  const url = URL.parse(address);
  return url !== null && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`;
}

const key = z.string(NEEDED).regex(/^[!#-&(-~]{1,256}$/, 'must be the key alone, without spaces or quotes');

const schema = z.object({
  S3_ENDPOINT: z
    .string(NEEDED)
    .refine(isEndpoint, 'must be an address without a path or a bucket, such as https://s3.example.com'),
  S3_BUCKET: z
    .string(NEEDED)
    .regex(/^[a-z\d][\w.-]{1,61}[a-z\d]$/i, "must be the bucket's name alone, such as my-shop"),
  S3_ACCESS_KEY_ID: key,
  S3_SECRET_ACCESS_KEY: key,
  S3_REGION: z
    .string()
    .regex(/^[\w-]{1,64}$/, 'must be the name of a region, such as eu-west-1')
    .default('us-east-1'),
  S3_PREFIX: z
    .string()
    .max(200, 'must have at most 200 characters')
    .regex(
      /^\/?(\w[\w.-]*(\/|$))*$/,
      'must be a folder in letters, digits, dots and dashes, such as shops/live',
    )
    .default(''),
  S3_PATH_STYLE: onOff().default(true),
});

export function readBucketConfig(env: Environment): BucketConfig | undefined {
  if (!Object.keys(schema.shape).some((name) => env[name])) return undefined;
  const settings = readEnvironment(schema, env);
  const { origin, hostname } = new URL(settings.S3_ENDPOINT);
  if (!settings.S3_PATH_STYLE && isIP(hostname.replace(/[[\]]/g, '')))
    throw new OperatorError('The setting S3_PATH_STYLE must be on, because S3_ENDPOINT is an IP address.');
  return {
    endpoint: origin,
    region: settings.S3_REGION,
    name: settings.S3_BUCKET,
    accessKeyId: settings.S3_ACCESS_KEY_ID,
    secretAccessKey: settings.S3_SECRET_ACCESS_KEY,
    prefix: `${settings.S3_PREFIX}/`.replace(/\/+$/, '/').replace(/^\//, ''),
    pathStyle: settings.S3_PATH_STYLE,
  };
}

export function bucketAddress({ endpoint, name, pathStyle }: BucketConfig): string {
  return pathStyle ? `${endpoint}/${name}` : endpoint.replace('//', `//${name}.`);
}
