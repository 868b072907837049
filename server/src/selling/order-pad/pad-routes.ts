import { padSchema, resolvedSchema } from '@motorcycle-parts/shared/selling/order-pad/pad-schemas';
import { ORDER_HOLDS } from '@motorcycle-parts/shared/selling/order-pad/pad-words';
import { ANYONE } from '../../people/roles/access.ts';
import type { Api } from '../../platform/http/api.ts';
import { Refusal } from '../../platform/http/refusal.ts';
import type { Shop } from '../../platform/shop.ts';
import { resolveText } from './resolve-text.ts';

export function padRoutes(api: Api, { db }: Shop): void {
  api.post(
    '/basket/resolve',
    {
      config: ANYONE,
      schema: {
        summary: 'Find the parts and quantities in typed or pasted lines. Stores nothing',
        description: 'More lines than an order holds get 400 `too_many_lines`, unless `partial` is true.',
        body: padSchema,
        response: { 200: resolvedSchema },
      },
    },
    async ({ body, principal }) => {
      const resolved = await resolveText(db, body.text, principal.user ?? null, body.bike);
      if (resolved.more === 0 || body.partial) return resolved;
      const count = resolved.lines.length + resolved.more;
      throw new Refusal(400, 'too_many_lines', `That is ${count} lines. ${ORDER_HOLDS} Split the list.`);
    },
  );
}
