import { command, startProcess } from '../../server/test/support/command.ts';
import type { ShopEnv } from '../engines.ts';
import { callAs } from '../load.ts';

export const BUYERS = 16;
const PARTS = 200;
const PASSWORD = 'a-password-for-the-benchmark';

const SETTINGS = {
  seller: {
    name: 'Sample Parts',
    address: '1 Sample Street\nSampleville',
    country: 'NL',
    region: '',
    taxNumber: 'NL000000000B01',
    email: 'sales@example.com',
    phone: '555 0100',
  },
  pricesIncludeTax: true,
  taxRates: [{ country: 'NL', rate: 21 }],
  deliveryMethods: [{ id: 'post', name: 'Post', countries: ['NL'], price: 5 }],
};

export interface Dealer {
  url: string;
  /** Access tokens. */
  owner: string;
  buyers: string[];
  partIds: string[];
  /** Lets the shop run for this work alone, so that its mail job takes no time from the other shop. */
  during<Result>(work: () => Promise<Result>): Promise<Result>;
  stop(): Promise<void>;
}

async function signIn(url: string, how: 'login' | 'signup', email: string): Promise<string> {
  const account = { name: 'Test Rider', email, password: PASSWORD };
  const { idToken } = (await callAs(url, '')('POST', `/auth/${how}`, account)) as { idToken: string };
  return ((await callAs(url, idToken)('PUT', `/user/${email}`)) as { token: string }).token;
}

async function stockUp(url: string): Promise<Pick<Dealer, 'owner' | 'buyers' | 'partIds'>> {
  const owner = await signIn(url, 'login', 'bench-owner@example.com');
  const asOwner = callAs(url, owner);
  await asOwner('PUT', '/settings', SETTINGS);
  const partIds: string[] = [];
  for (let index = 0; index < PARTS; index++) {
    const part = { name: `Sample gasket ${index}`, description: 'A sample.', price: 20, minqty: 0 };
    const stocked = { ...part, img: '/illustrations/parts/brake-pads.svg', maxqty: 1_000_000 };
    partIds.push(((await asOwner('POST', '/addpart', stocked)) as { insertedId: string }).insertedId);
  }
  const buyers: string[] = [];
  for (let index = 0; index < BUYERS; index++)
    buyers.push(await signIn(url, 'signup', `bench-rider-${index}@example.com`));
  return { owner, buyers, partIds };
}

/** Starts a shop with tax, delivery and a seller's details, by commands and calls that every release has. */
export async function openDealer(env: ShopEnv, cli?: string): Promise<Dealer> {
  const made = await command(['admin', 'bench-owner@example.com', '--password', PASSWORD], env, cli);
  if (made.code !== 0) throw new Error(made.stderr);
  const shop = await startProcess(env, cli);
  const signal = (name: NodeJS.Signals): boolean => process.kill(shop.pid as number, name);
  async function stop(): Promise<void> {
    signal('SIGCONT');
    await shop.stop();
  }
  try {
    const stocked = await stockUp(shop.url);
    signal('SIGSTOP');
    return {
      url: shop.url,
      ...stocked,
      during(work) {
        signal('SIGCONT');
        return work().finally(() => signal('SIGSTOP'));
      },
      stop,
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
