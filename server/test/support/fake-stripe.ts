import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { newId, refuse, stripeCalls } from './fake-stripe-api.ts';

const KEYS = {
  STRIPE_SECRET_KEY: 'sk_test_fake',
  STRIPE_PUBLISHABLE_KEY: 'pk_test_fake',
  STRIPE_WEBHOOK_SECRET: 'whsec_fake',
};

function signed(event, { secret = KEYS.STRIPE_WEBHOOK_SECRET, age = 0 } = {}) {
  const body = JSON.stringify({ id: newId('evt'), ...event }, null, 2);
  const time = Math.floor(Date.now() / 1000) - age;
  const signature = createHmac('sha256', secret).update(`${time}.${body}`).digest('hex');
  return {
    body,
    headers: {
      'content-type': 'application/json; charset=utf-8',
      'stripe-signature': `t=${time},v1=${signature}`,
    },
  };
}

/** A strict local stand-in for the part of Stripe's API that the shop uses. `env` points a shop at it. */
export async function startFakeStripe() {
  const state = { intents: [], refunds: [], disputes: [] };
  const { calls, createRefund } = stripeCalls(state);
  const replays = new Map();

  function answer({ method, url, headers }, body) {
    const { pathname, search } = new URL(url, 'http://127.0.0.1');
    const params = new URLSearchParams(body || search);
    const quotedKey = `sk_test_****${headers.authorization.slice(-4)}`;
    if (fake.revoked || headers.authorization !== `Bearer ${KEYS.STRIPE_SECRET_KEY}`)
      refuse(401, undefined, `Invalid API Key provided: ${quotedKey}`);
    if (fake.forbidden?.test(`${method} ${url}`))
      refuse(403, undefined, `The provided key '${quotedKey}' does not have the required permissions.`);
    const [, path, allowed, handle] =
      calls.find((call) => call[0] === method && call[1].test(pathname)) ??
      refuse(404, undefined, 'Unrecognized request URL');
    for (const name of params.keys())
      if (!allowed.test(name)) refuse(400, 'parameter_unknown', `Received unknown parameter: ${name}`);

    const key = headers['idempotency-key'];
    const earlier = replays.get(key);
    if (earlier && earlier.request !== url + body)
      refuse(400, undefined, 'That key was used with other parameters.', 'idempotency_error');
    const result = earlier?.result ?? {
      status: 200,
      body: structuredClone(handle(params, path.exec(pathname)[1])),
    };
    if (key) replays.set(key, { request: url + body, result });
    return result;
  }

  const server = createServer(async (request, response) => {
    const body = await text(request);
    const call = `${request.method} ${request.url}`;
    await fake.before?.(call);
    if (fake.hangs?.test(call)) return;
    let result;
    try {
      if (fake.down?.test(call)) refuse(500, undefined, 'Something went wrong on our end.', 'api_error');
      result = answer(request, body);
    } catch (error) {
      result = error.answer ?? {
        status: 500,
        body: { error: { type: 'api_error', message: String(error) } },
      };
    }
    if (fake.dropReplies?.test(call)) return request.socket.destroy();
    response
      .writeHead(result.status, { 'content-type': 'application/json', 'stripe-should-retry': 'false' })
      .end(JSON.stringify(result.body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const fake = {
    ...state,
    env: { ...KEYS, STRIPE_API_URL: `http://127.0.0.1:${server.address().port}` },
    /** Calls, as "POST /v1/refunds", that get a 500 and do nothing. */
    down: undefined,
    /** Calls that are carried out, but whose connection drops before the answer. */
    dropReplies: undefined,
    /** Calls that are never answered. */
    hangs: undefined,
    /** Calls that a restricted key has no permission for, which get a 403. */
    forbidden: undefined,
    /** Whether the key has been revoked, so that every call gets a 401. */
    revoked: false,
    /** The domains registered for wallets. On any other, the card fields offer none. */
    walletDomains: [],
    /** Runs before each call is handled. */
    before: undefined,
    /** The amount of every charge that went through. */
    charged: () =>
      state.intents.filter(({ status }) => status === 'succeeded').map((each) => each.amount_received),

    /**
     * What confirming in the browser does, with Stripe.js's result: `{paymentIntent}` or `{error}`.
     * The card is 'good', 'declined', 'processing', or '3ds', which waits for a second confirmation.
     */
    confirm(clientSecret, card = 'good') {
      const intent = state.intents.find((each) => each.client_secret === clientSecret);
      if (!intent?.status.startsWith('requires_')) {
        const message = `This PaymentIntent has a status of ${intent?.status}.`;
        return {
          error: {
            type: 'invalid_request_error',
            code: 'payment_intent_unexpected_state',
            message,
            payment_intent: intent,
          },
        };
      }
      intent.status = {
        good: 'succeeded',
        declined: 'requires_payment_method',
        processing: 'processing',
        '3ds': 'requires_action',
      }[card];
      if (card === 'good') intent.amount_received = intent.amount;
      if (card !== 'declined') return { paymentIntent: intent };
      return {
        error: {
          type: 'card_error',
          code: 'card_declined',
          message: 'Your card was declined.',
          payment_intent: intent,
        },
      };
    },

    refundInDashboard: (intent, amount) =>
      createRefund(new URLSearchParams({ payment_intent: intent.id, amount })),

    dispute({ id, amount, currency }) {
      const details = {
        status: 'needs_response',
        reason: 'product_not_received',
        is_charge_refundable: false,
      };
      state.disputes.push({
        id: newId('dp'),
        object: 'dispute',
        payment_intent: id,
        amount,
        currency,
        ...details,
      });
      return state.disputes.at(-1);
    },

    /** A signed webhook about the object as it is now. */
    event: (type, object, signing) => signed({ object: 'event', type, data: { object } }, signing),

    /** The other style of webhook, which only names the object. */
    thinEvent(type, { id, object }, signing) {
      const related_object = { id, type: object, url: `/v1/${object}s/${id}` };
      return signed({ object: 'v2.core.event', type, related_object }, signing);
    },

    async stop() {
      server.close();
      server.closeAllConnections();
      await once(server, 'close');
    },
  };
  return fake;
}
