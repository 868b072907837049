import { z } from 'zod';
import { type Environment, readEnvironment, serviceAddress } from '../../platform/config/environment.ts';

export interface ImgbbConfig {
  key: string;
  apiUrl: string;
}

declare module '../../platform/config/config.ts' {
  interface Config {
    imgbb: ImgbbConfig | undefined;
  }
}

const schema = z.object({
  IMGBB_KEY: z.string().regex(/^[\w-]{8,}$/, 'must be the key from api.imgbb.com, without spaces or quotes'),
  IMGBB_API_URL: serviceAddress().default('https://api.imgbb.com'),
});

export function readImgbbConfig(env: Environment): ImgbbConfig | undefined {
  if (!env.IMGBB_KEY) return undefined;
  const settings = readEnvironment(schema, env);
  return { key: settings.IMGBB_KEY, apiUrl: settings.IMGBB_API_URL };
}
