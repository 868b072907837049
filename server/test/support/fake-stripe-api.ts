import { randomBytes } from 'node:crypto';

const MINIMUM = { usd: 50, eur: 50, gbp: 30, jpy: 50, chf: 50 };
// Eight digits, except where Stripe's page of currencies has long allowed more. Its newest edition allows
// twelve for most cards, and the shop must work with either.
const MOST_DIGITS = { idr: 12, cop: 12, huf: 12, jpy: 10, inr: 9 };
const CANCELLABLE = ['requires_payment_method', 'requires_confirmation', 'requires_action'];

export const newId = (prefix) => `${prefix}_${randomBytes(10).toString('hex')}`;

export function refuse(status, code, message, type = 'invalid_request_error') {
  throw Object.assign(new Error(message), { answer: { status, body: { error: { type, code, message } } } });
}

function metadataOf(params) {
  const entries = [...params].map(([name, value]) => [/^metadata\[(\w+)\]$/.exec(name)?.[1], value]);
  return Object.fromEntries(entries.filter(([name]) => name));
}

function wholeAmount(params) {
  if (!/^[1-9]\d*$/.test(params.get('amount')))
    refuse(400, 'parameter_invalid_integer', 'Invalid positive integer: amount');
  return Number(params.get('amount'));
}

/** The calls that the fake knows: [method, path, the parameters that it takes, handler]. */
export function stripeCalls({ intents, refunds, disputes }) {
  const find = (all, id) =>
    all.find((each) => each.id === id) ?? refuse(404, 'resource_missing', `No such object: ${id}`);
  const intent = (id) => find(intents, id);
  const list = (all) => (params) => ({
    object: 'list',
    has_more: false,
    data: all.filter((each) => each.payment_intent === params.get('payment_intent')).toReversed(),
  });

  function createIntent(params) {
    const [amount, currency] = [wholeAmount(params), params.get('currency')];
    if (!/^[a-z]{3}$/.test(currency)) refuse(400, 'parameter_invalid', 'Invalid currency');
    if (amount < MINIMUM[currency])
      refuse(400, 'amount_too_small', 'Amount must convert to at least 50 cents.');
    if (String(amount).length > (MOST_DIGITS[currency] ?? 8))
      refuse(400, 'amount_too_large', 'Amount must be no more than the maximum for this currency.');
    const id = newId('pi');
    const created = { id, object: 'payment_intent', amount, amount_received: 0, currency, livemode: false };
    intents.push({
      ...created,
      client_secret: `${id}_${newId('secret')}`,
      metadata: metadataOf(params),
      status: 'requires_payment_method',
    });
    return intents.at(-1);
  }

  function cancelIntent(_params, id) {
    const { status } = intent(id);
    if (!CANCELLABLE.includes(status))
      refuse(400, 'payment_intent_unexpected_state', `It has a status of ${status}.`);
    return Object.assign(intent(id), { status: 'canceled' });
  }

  function createRefund(params) {
    const { id, status, amount_received, currency } = intent(params.get('payment_intent'));
    const earlier = refunds.filter((each) => each.payment_intent === id && each.status !== 'failed');
    const amount = wholeAmount(params);
    if (status !== 'succeeded')
      refuse(400, 'payment_intent_unexpected_state', 'There is no successful charge to refund.');
    if (disputes.some((each) => each.payment_intent === id && !each.is_charge_refundable))
      refuse(400, 'charge_disputed', 'The charge is disputed.');
    if (earlier.reduce((sum, each) => sum + each.amount, amount) > amount_received) {
      refuse(400, 'amount_too_large', 'Refund amount is greater than the unrefunded amount on the charge.');
    }
    refunds.push({
      id: newId('re'),
      object: 'refund',
      payment_intent: id,
      amount,
      currency,
      metadata: metadataOf(params),
      status: 'succeeded',
    });
    return refunds.at(-1);
  }

  return {
    createRefund,
    calls: [
      [
        'POST',
        /^\/v1\/payment_intents$/,
        /^(amount|currency|description|allowed_payment_method_types\[0\]|metadata\[\w+\])$/,
        createIntent,
      ],
      ['GET', /^\/v1\/payment_intents\/(\w+)$/, /^$/, (_params, id) => intent(id)],
      ['POST', /^\/v1\/payment_intents\/(\w+)\/cancel$/, /^$/, cancelIntent],
      ['POST', /^\/v1\/refunds$/, /^(payment_intent|amount|metadata\[\w+\])$/, createRefund],
      ['GET', /^\/v1\/refunds$/, /^(payment_intent|limit)$/, list(refunds)],
      ['GET', /^\/v1\/disputes$/, /^(payment_intent|limit)$/, list(disputes)],
      ['GET', /^\/v1\/refunds\/(\w+)$/, /^$/, (_params, id) => find(refunds, id)],
      ['GET', /^\/v1\/disputes\/(\w+)$/, /^$/, (_params, id) => find(disputes, id)],
    ],
  };
}
