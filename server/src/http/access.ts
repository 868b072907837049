import type { FastifyRequest } from 'fastify';
import type { Shop } from '../shop.ts';
import { userWithToken } from '../users/tokens.ts';
import type { UserRow } from '../users/user-tables.ts';
import type { Api } from './api.ts';
import { forbidden, Refusal } from './refusal.ts';

export type Access = 'anyone' | 'user' | 'admin';

declare module 'fastify' {
  interface FastifyContextConfig {
    access?: Access;
  }
  interface FastifyRequest {
    /** Who is calling, read afresh for every request. Null for a visitor. */
    viewer: UserRow | null;
  }
}

export const ANYONE: { access: Access } = { access: 'anyone' };
export const SIGNED_IN: { access: Access } = { access: 'user' };
export const ADMIN: { access: Access } = { access: 'admin' };

export function bearerOf(request: FastifyRequest): string {
  return /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1] ?? '';
}

export function userOf(request: FastifyRequest): UserRow {
  if (!request.viewer) throw new Refusal(401, 'sign_in_required', 'Please sign in.');
  return request.viewer;
}

export function isAdmin(user: UserRow | null): boolean {
  return user?.role === 'admin';
}

/** A route that does not say who may call it stops the start. Callers are checked before any body is read. */
export function guardRoutes(api: Api, shop: Shop): void {
  api.decorateRequest('viewer', null);
  api.addHook('onRoute', ({ method, url, config }) => {
    if (!config?.access) throw new Error(`${method} ${url} does not declare who may call it`);
  });
  api.addHook('onRequest', async (request, reply) => {
    reply.header('cache-control', 'no-store');
    if (request.is404) return;
    const token = bearerOf(request);
    if (token) request.viewer = (await userWithToken(shop.db, 'session', token)) ?? null;

    const { access } = request.routeOptions.config;
    if (access === 'anyone') return;
    const user = userOf(request);
    if (access !== 'user' && !isAdmin(user)) throw forbidden();
  });
}
