import { emailField } from '@motorcycle-parts/shared/people/users/user-schemas';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { createRemoteJWKSet, errors, type JWTVerifyGetKey, jwtVerify, UnsecuredJWT } from 'jose';
import { z } from 'zod';
import type { Log } from '../../../platform/config/log.ts';
import { Refusal } from '../../../platform/http/refusal.ts';
import type { VerifyToken } from './claim.ts';
import type { FirebaseConfig } from './firebase-config.ts';

/** By how many seconds this machine's clock may be behind Google's. */
const CLOCK_SLACK = 60;

const past = z
  .number()
  .int()
  .refine((seconds) => seconds <= Date.now() / 1000 + CLOCK_SLACK);

// Lowercasing turns the Kelvin sign into "k", which would make one mailbox pass for another.
const KELVIN = '\u212A';

const payloadSchema = z.object({
  sub: z.string().regex(/^[^\p{Cc}\p{Cs}]{1,128}$/u),
  aud: z.string(),
  iat: past,
  auth_time: past,
  email: z
    .string()
    .refine((email) => !email.includes(KELVIN))
    .pipe(emailField),
  email_verified: z.boolean().default(false),
  name: z.string().catch(''),
  // Tokens of a Firebase tenant are refused, because its user ids could repeat those of the project itself.
  firebase: z.object({ tenant: z.never().optional() }).optional(),
});

function cleanName(name: string): string | undefined {
  const cut = name.slice(0, LIMITS.name);
  return cut.replace(/[\p{Cc}\p{Cs}]/gu, ' ').trim() || undefined;
}

function googleKeys(keysUrl: string, log: Log): JWTVerifyGetKey {
  const keys = createRemoteJWKSet(new URL(keysUrl));
  return async (header, token) => {
    if (typeof header.kid !== 'string') throw new errors.JWKSNoMatchingKey();
    return keys(header, token).catch((err: unknown) => {
      if (err instanceof errors.JWKSNoMatchingKey) throw err;
      log.warn({ err }, "Firebase's signing keys could not be fetched");
      const message = 'The login service cannot be reached. Please try again shortly.';
      throw new Refusal(503, 'provider_unavailable', message);
    });
  };
}

export function tokenVerifier({ projectId, keysUrl, emulatorUrl }: FirebaseConfig, log: Log): VerifyToken {
  const keys = googleKeys(keysUrl, log);
  const expected = {
    audience: projectId,
    issuer: `https://securetoken.google.com/${projectId}`,
    requiredClaims: ['exp'],
  };

  async function payloadOf(idToken: string): Promise<unknown> {
    if (emulatorUrl) return UnsecuredJWT.decode(idToken, expected).payload;
    return (await jwtVerify(idToken, keys, { ...expected, algorithms: ['RS256'] })).payload;
  }

  return async (idToken) => {
    if (idToken.length > LIMITS.token) return undefined;
    const payload = await payloadOf(idToken).catch((error: unknown) => {
      if (!(error instanceof errors.JOSEError)) throw error;
    });
    const { data } = payloadSchema.safeParse(payload);
    return (
      data && {
        id: `${projectId}/${data.sub}`,
        projectId,
        email: data.email,
        verified: data.email_verified,
        name: cleanName(data.name),
        signedInAt: data.auth_time,
      }
    );
  };
}
