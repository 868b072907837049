import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';
import { z } from 'zod';
import { type Environment, readEnvironment } from '../../platform/config/environment.ts';

declare module '../../platform/config/config.ts' {
  interface Config {
    /** The private IP addresses and ranges from which pictures may be copied. */
    privatePictureAddresses: string[];
  }
}

const schema = z.object({
  COPY_PICTURES_FROM: z
    .string()
    .transform((list) => list.split(/[\s,]+/).filter(Boolean))
    .refine(
      (list) => list.every((each) => isIP(each) || ipaddr.isValidCIDR(each)),
      'must be IP addresses or ranges with commas between them, such as 192.168.1.20,10.1.0.0/24',
    )
    .default([]),
});

export function readPrivatePictureAddresses(env: Environment): string[] {
  return readEnvironment(schema, env).COPY_PICTURES_FROM;
}
