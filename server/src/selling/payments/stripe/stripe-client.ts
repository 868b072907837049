import Stripe from 'stripe';
import type { Log } from '../../../platform/config/log.ts';
import type { StripeConfig } from './stripe-config.ts';
import { keyProblemOf, keyRefused, refusalOf, unreachable } from './stripe-refusals.ts';

/** What a call needs of a restricted key. */
type Permission =
  'read payment intents' | 'write payment intents' | 'read refunds' | 'write refunds' | 'read disputes';

export interface StripeClient {
  stripe: Stripe;
  /** Awaits a call, and turns its failure into a Refusal. */
  ask<Answer>(needed: Permission, call: Promise<Answer>): Promise<Answer>;
  keyProblem(): string | undefined;
}

function connect({ apiUrl, secretKey }: StripeConfig, hangUp: AbortSignal): Stripe {
  const { hostname, port, protocol } = new URL(apiUrl);
  const secure = protocol === 'https:';
  const fetchUntilHangUp: typeof fetch = (url, init) => {
    const headers = new Headers(init?.headers);
    // Node.js 20 would add a second Content-Length to Stripe's, and a newer undici in the process refuses the pair.
    headers.delete('content-length');
    const signal = AbortSignal.any(init?.signal ? [init.signal, hangUp] : [hangUp]);
    return fetch(url, { ...init, headers, signal });
  };
  return new Stripe(secretKey, {
    host: hostname,
    port: port || (secure ? 443 : 80),
    protocol: secure ? 'https' : 'http',
    httpClient: Stripe.createFetchHttpClient(fetchUntilHangUp),
    // Someone is waiting for most calls, and two tries of 6 seconds give an answer within 13 seconds.
    timeout: 6000,
    maxNetworkRetries: 1,
    telemetry: false,
  });
}

export function stripeClient(config: StripeConfig, log: Log, hangUp: AbortSignal): StripeClient {
  // Problems are kept by permission, because a restricted key can be good for one call and refused for the next.
  const keyProblems = new Map<Permission, string>();

  async function ask<Answer>(needed: Permission, call: Promise<Answer>): Promise<Answer> {
    try {
      const answer = await call;
      keyProblems.delete(needed);
      return answer;
    } catch (error) {
      if (!(error instanceof Stripe.errors.StripeError)) throw error;
      const problem = keyProblemOf(error, needed);
      if (problem) {
        if (!keyProblems.has(needed)) log.error(problem);
        keyProblems.set(needed, problem);
        throw keyRefused();
      }
      const refusal = refusalOf(error);
      if (refusal) throw refusal;
      log.warn({ type: error.type, status: error.statusCode }, 'A call to Stripe failed');
      throw unreachable();
    }
  }

  return { stripe: connect(config, hangUp), ask, keyProblem: () => [...keyProblems.values()][0] };
}
