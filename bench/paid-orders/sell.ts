import { randomUUID } from 'node:crypto';
import { Agent, type IncomingMessage, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { nth } from '../catalogue.ts';
import type { Dealer } from './dealer.ts';

export interface Rush {
  connections: number;
  /** How many different parts the buyers want. */
  parts: number;
  path: '/order' | '/checkout';
}

interface Paid {
  paid: boolean;
  grandTotal: number;
  tax: number;
  invoices: { number: string }[];
}

const DELIVERY = {
  method: 'post',
  address: {
    name: 'Test Rider',
    line1: '1 Test Street',
    city: 'Testville',
    postalCode: '3511 AA',
    country: 'NL',
  },
};

/** Two units at 20.00 and 5.00 of delivery, with 21% included. */
const TOTAL = 45;
const TAX = 7.81;

/** `fetch` would take a good part of the cores that the load shares with the shop. */
async function post<Answer>(agent: Agent, url: string, token: string, body: object): Promise<Answer> {
  const headers = {
    authorization: `Bearer ${token}`,
    'content-type': 'application/json',
    'idempotency-key': randomUUID(),
  };
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    request(url, { method: 'POST', agent, headers }, resolve).on('error', reject).end(JSON.stringify(body));
  });
  const answer = await text(response);
  if (response.statusCode !== 200) throw new Error(`${url}: ${response.statusCode} ${answer}`);
  return JSON.parse(answer);
}

/** A buyer orders, and the owner records her payment. Gives the invoice's number. */
async function sellOnce(
  agent: Agent,
  dealer: Dealer,
  path: string,
  buyer: string,
  partId: string,
): Promise<number> {
  const api = `${dealer.url}/api`;
  const order = { lines: [{ partId, quantity: 2 }], phone: '555 0100', delivery: DELIVERY };
  const { insertedId } = await post<{ insertedId: string }>(agent, api + path, buyer, order);
  const payment = { method: 'offline', amount: TOTAL, reference: 'Transfer' };
  const paid = await post<Paid>(agent, `${api}/order/${insertedId}/payments`, dealer.owner, payment);
  if (!paid.paid || paid.grandTotal !== TOTAL || paid.tax !== TAX || paid.invoices.length !== 1)
    throw new Error(`A wrong answer: ${JSON.stringify(paid)}`);
  return Number(paid.invoices[0]?.number.replace('INV-', ''));
}

/** Paid orders a second. A wrong answer fails the run, and so does a gap or a repeat in the invoices' numbers. */
export async function sell(
  dealer: Dealer,
  { connections, parts, path }: Rush,
  seconds: number,
): Promise<number> {
  const agent = new Agent({ keepAlive: true });
  const wanted = dealer.partIds.slice(0, parts);
  const numbers: number[] = [];
  const began = performance.now();
  let turn = 0;
  async function keepBuying(buyer: string): Promise<void> {
    while (performance.now() - began < seconds * 1000)
      numbers.push(await sellOnce(agent, dealer, path, buyer, nth(wanted, turn++)));
  }
  await Promise.all(dealer.buyers.slice(0, connections).map(keepBuying)).finally(() => agent.destroy());
  const rate = (1000 * numbers.length) / (performance.now() - began);
  const first = Math.min(...numbers);
  if (numbers.toSorted((a, b) => a - b).some((number, index) => number !== first + index))
    throw new Error("The invoices' numbers have a gap or a repeat.");
  return rate;
}
