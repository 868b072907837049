import { createHmac, timingSafeEqual } from 'node:crypto';
import type { CounterOrder } from '@motorcycle-parts/shared/selling/counter/counter-schemas';
import type { SaleLine } from '@motorcycle-parts/shared/selling/counter/sale-lines';
import type { Database } from '../../platform/database/tables.ts';
import { HOUR } from '../../platform/database/values.ts';

// A seal is the server's signature on a price that it has shown at the counter. So the sale can be made at that price
// after it has changed, while a clerk still cannot name a price of her own.

declare module '../../platform/database/tables.ts' {
  interface Tables {
    /** One row, so that every instance accepts the others' seals. */
    seal_keys: { secret: string };
  }
}

type ShownLine = Pick<SaleLine, 'partId' | 'quantity' | 'price'>;
type Sealer = (line: ShownLine, until?: number) => string;

export async function sealerFor(db: Database, buyerId: number | null, currency: string): Promise<Sealer> {
  const { secret } = await db.selectFrom('seal_keys').select('secret').executeTakeFirstOrThrow();
  return ({ partId, quantity, price }, until = Date.now() + HOUR) => {
    const facts = JSON.stringify([until, buyerId, currency, partId, quantity, price]);
    return `${until}.${createHmac('sha256', secret).update(facts).digest('base64url')}`;
  };
}

function isSealed({ seal = '', ...line }: CounterOrder['lines'][number], sealOf: Sealer): boolean {
  const until = Number.parseInt(seal, 10);
  if (!(until > Date.now())) return false;
  const [given, right] = [Buffer.from(seal), Buffer.from(sealOf(line, until))];
  return given.length === right.length && timingSafeEqual(given, right);
}

/** A line whose seal is not good is treated as one without: its price must be today's. */
export function withSealedPrices(lines: CounterOrder['lines'], sealOf: Sealer): SaleLine[] {
  return lines.map((line) =>
    line.price !== undefined && !line.ownPrice && isSealed(line, sealOf)
      ? { ...line, ownPrice: { price: line.price, reason: 'It was shown before the price changed' } }
      : line,
  );
}
