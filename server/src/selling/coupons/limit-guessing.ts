import type { FastifyRequest } from 'fastify';
import { countAttempt, networkOf, requireAttemptLeft } from '../../platform/http/rate-limit.ts';
import type { Shop } from '../../platform/shop.ts';
import { couponWithCode } from './find-coupons.ts';
/**
 * Every route that takes a code calls this first. Only an unknown code is counted, so a real one costs no write. Past the
 * limit a real code is refused too, or its answer would give it away. The limit is read after the code is looked up, so
 * that guesses sent together are counted before a right one among them is answered.
 */
export async function limitGuessing(
  shop: Shop,
  request: FastifyRequest,
  code: string | null | undefined,
): Promise<void> {
  if (!code || !shop.config.rateLimit) return;
  const limit = { name: 'coupon', of: networkOf(request), attempts: 20, minutes: 15 };
  await ((await couponWithCode(shop.db, code)) ? requireAttemptLeft : countAttempt)(shop, limit);
}
