import helmet from '@fastify/helmet';
import type { FastifyInstance } from 'fastify';

/** The sources that each directive of a Content-Security-Policy allows. */
export type Policy = Record<string, string[]>;

/** Sets a content policy that allows nothing. HTML pages replace it with their own. */
export async function securityHeaders(app: FastifyInstance, shopUrl: string): Promise<void> {
  await app.register(helmet, {
    contentSecurityPolicy: {
      useDefaults: false,
      directives: { 'default-src': ["'none'"], 'frame-ancestors': ["'none'"] },
    },
    strictTransportSecurity: shopUrl.startsWith('https:') && { includeSubDomains: false },
    // The stricter default breaks sign-in popups.
    crossOriginOpenerPolicy: { policy: 'same-origin-allow-popups' },
    crossOriginResourcePolicy: false,
    referrerPolicy: { policy: 'strict-origin-when-cross-origin' },
    xFrameOptions: { action: 'deny' },
  });
}
