import type { Permission } from '@motorcycle-parts/shared/people/roles/roles';
import { keyCan, PERMISSIONS, roleCan } from '@motorcycle-parts/shared/people/roles/roles';
import type { FastifyRequest } from 'fastify';
import type { Database } from '../../platform/database/tables.ts';
import type { Api } from '../../platform/http/api.ts';
import { forbidden, Refusal } from '../../platform/http/refusal.ts';
import type { Shop } from '../../platform/shop.ts';
import { actorWithKey, isKey } from '../sessions/key-tokens.ts';
import { userWithToken } from '../sessions/tokens.ts';
import type { UserRow } from '../users/user-tables.ts';
import { owesFactor } from './factor-requirement.ts';

/** Who is calling. */
export type Principal =
  | { kind: 'visitor'; user?: undefined }
  | { kind: 'guest'; orderId: number; user?: undefined }
  /** While she owes the shop a second factor, a member of the team has only a customer's rights. */
  | { kind: 'user'; user: UserRow; owesFactor?: boolean }
  /** `user` stands for the key in history, and has its role. */
  | { kind: 'key'; user: UserRow };

declare module 'fastify' {
  interface FastifyContextConfig {
    permission?: Permission;
  }
  interface FastifySchema {
    /** Tells the reference that the handler refuses API keys, although their role has the permission. */
    refusesKeys?: boolean;
  }
  interface FastifyRequest {
    /** Read afresh for every request, so a change of role counts at once. */
    principal: Principal;
  }
}

/** A route's `config`: the permission that its caller must have. */
export function needs(permission: Permission): { permission: Permission } {
  return { permission };
}

export const ANYONE = needs('shop.browse');
/** Admits a guest as well. The route must check with `orderFor` that the order is the caller's. */
export const ORDER_HOLDER = needs('order.own');
/** A person with an account. API keys are refused. */
export const SIGNED_IN = needs('account.own');
export const USER_OR_KEY = needs('self.read');

export function bearerOf(request: FastifyRequest): string {
  return /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1] ?? '';
}

export function userOf({ principal }: { principal: Principal }): UserRow {
  if (!principal.user) throw new Refusal(401, 'sign_in_required', 'Please log in.');
  return principal.user;
}

/** Who is named in the history for what this request does. A guest is not. */
export function actorOf({ principal }: { principal: Principal }): number | null {
  return principal.user?.id ?? null;
}

export function isHeldBack(principal: Principal): boolean {
  return principal.kind === 'user' && Boolean(principal.owesFactor);
}

export function can(principal: Principal, permission: Permission): boolean {
  if (principal.kind === 'key') return keyCan(principal.user.role, permission);
  if (isHeldBack(principal)) return roleCan('customer', permission);
  return roleCan(principal.kind === 'user' ? principal.user.role : principal.kind, permission);
}

/** Refuses a visitor or a guest with 401, and a user who lacks the permission with 403. */
export function requirePermission(principal: Principal, permission: Permission): void {
  if (can(principal, permission)) return;
  userOf({ principal });
  if (isHeldBack(principal)) {
    const message = 'This shop requires a second factor of its team. Please set yours up under My Profile.';
    throw new Refusal(403, 'second_factor_required', message);
  }
  if (permission === 'account.own') throw forbidden('An API key has no account of its own.');
  const caller = principal.kind === 'key' ? 'This API key' : 'Your account';
  throw forbidden(`${caller} may not ${PERMISSIONS[permission]}.`);
}

/** Gives the id of the order that a guest's token opens. */
type OrderOfToken = (db: Database, token: string) => Promise<number | undefined>;

async function principalOf(shop: Shop, token: string, orderOfToken: OrderOfToken): Promise<Principal> {
  const { db } = shop;
  if (!token) return { kind: 'visitor' };
  if (isKey(token)) return { kind: 'key', user: await actorWithKey(db, token) };
  const user = await userWithToken(db, 'session', token);
  if (user) return { kind: 'user', user, owesFactor: await owesFactor(shop, user) };
  const orderId = await orderOfToken(db, token);
  return orderId ? { kind: 'guest', orderId } : { kind: 'visitor' };
}

/** A route that names no permission stops the start. Callers are checked before any body is read. */
export function guardRoutes(api: Api, shop: Shop, orderOfToken: OrderOfToken): void {
  api.decorateRequest('principal');
  api.addHook('onRoute', ({ method, url, config }) => {
    if (!config?.permission) throw new Error(`${method} ${url} does not declare who may call it`);
  });
  api.addHook('onRequest', async (request, reply) => {
    reply.header('cache-control', 'no-store');
    if (request.is404) return;
    request.principal = await principalOf(shop, bearerOf(request), orderOfToken);
    requirePermission(request.principal, request.routeOptions.config.permission as Permission);
  });
}
