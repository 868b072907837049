import { z } from 'zod';
import { type Environment, readSettings, serviceAddress } from '../config/read-settings.ts';

export interface ImgbbConfig {
  key: string;
  apiUrl: string;
}

const schema = z.object({
  IMGBB_KEY: z.string().regex(/^[\w-]{8,}$/, 'must be the key from api.imgbb.com, without spaces or quotes'),
  IMGBB_API_URL: serviceAddress().default('https://api.imgbb.com'),
});

export function readImgbbConfig(env: Environment): ImgbbConfig | undefined {
  if (!env.IMGBB_KEY) return undefined;
  const settings = readSettings(schema, env);
  return { key: settings.IMGBB_KEY, apiUrl: settings.IMGBB_API_URL };
}
