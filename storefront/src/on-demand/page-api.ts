import { API_ROOT, ApiError } from '@motorcycle-parts/shared/api/client';
import { bikeSchema, type KnownBike } from '@motorcycle-parts/shared/fitment/fitment-schemas';
import type { AstroGlobal } from 'astro';
import { BIKE_COOKIE } from '../garage/garage-storage.ts';

declare global {
  namespace App {
    interface Locals {
      /** A GET under /api, made inside the shop's server. Astro's dev server has none. */
      callApi?: (path: string) => Promise<Response>;
    }
  }
}

function callDevServer(path: string): Promise<Response> {
  return fetch(`http://127.0.0.1:${process.env.SERVER_PORT}${API_ROOT}${path}`);
}

/** Reads from the API while a page is rendered. Throws ApiError unless it is a success. */
export async function read<Answer>({ locals }: AstroGlobal, path: string): Promise<Answer> {
  const response = await (locals.callApi ?? callDevServer)(path);
  const body = await response.json();
  if (!response.ok) throw new ApiError(response.status, body.code, body.message);
  return body;
}

/** The bike that is chosen in the visitor's garage. A damaged cookie counts as none. */
export function garageBike({ cookies }: AstroGlobal): KnownBike | null {
  try {
    const { make, model, year = null } = bikeSchema.parse(cookies.get(BIKE_COOKIE)?.json());
    return { make, model, year };
  } catch {
    return null;
  }
}
