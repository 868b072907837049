import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import { id } from '@motorcycle-parts/shared/platform/api/fields';
import type { FastifyBaseLogger, FastifyInstance } from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import { z } from 'zod';
import type { Shop } from '../shop.ts';

export type Api = FastifyInstance<
  Server,
  IncomingMessage,
  ServerResponse,
  FastifyBaseLogger,
  ZodTypeProvider
>;

/** Adds a group of routes. */
export type Routes = (api: Api, shop: Shop) => void | Promise<void>;

export const idParams = z.object({ id });

export const ACKNOWLEDGED = { acknowledged: true } as const;

export function inserted(rowId: number): { acknowledged: true; insertedId: string } {
  return { ...ACKNOWLEDGED, insertedId: String(rowId) };
}

export function modified(modifiedCount: number): { acknowledged: true; modifiedCount: number } {
  return { ...ACKNOWLEDGED, modifiedCount };
}

export function deleted(deletedCount: number): { acknowledged: true; deletedCount: number } {
  return { ...ACKNOWLEDGED, deletedCount };
}
