import helmet from '@fastify/helmet';
import type { FastifyInstance } from 'fastify';
import type { Shop } from '../shop.ts';

/** Pages replace this content policy with their own. It holds for everything else. */
export async function securityHeaders(app: FastifyInstance, shop: Shop): Promise<void> {
  await app.register(helmet, {
    contentSecurityPolicy: {
      useDefaults: false,
      directives: { 'default-src': ["'none'"], 'frame-ancestors': ["'none'"] },
    },
    strictTransportSecurity: shop.url.startsWith('https:') && { includeSubDomains: false },
    // The stricter default breaks sign-in popups.
    crossOriginOpenerPolicy: { policy: 'same-origin-allow-popups' },
    crossOriginResourcePolicy: false,
    referrerPolicy: { policy: 'strict-origin-when-cross-origin' },
    xFrameOptions: { action: 'deny' },
  });
}
