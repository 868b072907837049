import { setTimeout } from 'node:timers/promises';
import { callerOf } from '../../../server/test/support/command.ts';
import { asOwner, type OldShop, readApi } from '../running-shop.ts';

const SHOPPER = { name: 'Sample Shopper', password: 'shopper-password' };

/** Short enough that whatever holds up the shop is felt almost in full. */
const PAUSE_MILLISECONDS = 3;

export interface Wait {
  milliseconds: number;
  /** What the shopper was waiting for. */
  step: string;
}

/** Gives the shopper's longest wait while the work was done. */
export type Shopper = (work: () => Promise<unknown>) => Promise<Wait>;

/** A customer who loads pages, searches and orders, one call after another. She cancels each order, as she may owe only a few. */
export async function newShopper(shop: OldShop, email = 'shopper@example.com'): Promise<Shopper> {
  const call = callerOf(shop.url);
  const { idToken } = (await call('POST', '/auth/signup', { body: { ...SHOPPER, email } })).body;
  const { token } = (await call('PUT', `/user/${email}`, { token: idToken })).body;
  const part = {
    name: 'Sample Favourite',
    description: 'A sample.',
    img: '/a.svg',
    price: 9,
    minqty: 0,
    maxqty: 1000,
  };
  const { insertedId: partId } = await (await asOwner(shop, 'POST', '/api/addpart', part)).json();
  const { slug } = await readApi<{ slug: string }>(shop, `/parts/${partId}`);

  async function load(path: string, expected: string): Promise<void> {
    const response = await fetch(`${shop.url}${path}`);
    if (!(await response.text()).includes(expected) || !response.ok) throw new Error(`${path} is wrong.`);
  }
  async function post(path: string, body: object): Promise<string> {
    const answer = await call('POST', path, { token, body });
    if (answer.status !== 200) throw new Error(`${path}: ${JSON.stringify(answer.body)}`);
    return answer.body.insertedId;
  }
  let orderId = '';
  const steps = Object.entries({
    'the home page': () => load('/', '</html>'),
    'an order': async () => {
      orderId = await post('/order', { partId, orderData: 1, phone: '555 0100' });
    },
    "a part's page": () => load(`/parts/${slug}`, part.name),
    'a search': () => load('/api/search?filter={"q":"favourite"}', part.name),
    'a cancellation': () => post(`/order/${orderId}/cancel`, {}),
    'the catalogue': () => load('/parts', '</html>'),
  });

  let taken = 0;
  async function takeStep(): Promise<Wait> {
    const [step, take] = steps[taken++ % steps.length] as (typeof steps)[number];
    const start = performance.now();
    await take();
    return { step, milliseconds: performance.now() - start };
  }
  while (taken < 30 * steps.length) await takeStep();

  return async (work) => {
    let isDone = false;
    let longest: Wait = { step: '', milliseconds: 0 };
    async function browse(): Promise<void> {
      do {
        await setTimeout(PAUSE_MILLISECONDS);
        const wait = await takeStep();
        if (wait.milliseconds > longest.milliseconds) longest = wait;
      } while (!isDone);
    }
    await Promise.all([
      browse(),
      work().finally(() => {
        isDone = true;
      }),
    ]);
    return longest;
  };
}
