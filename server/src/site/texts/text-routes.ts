import type { TextName } from '@motorcycle-parts/shared/site/texts/text-pages';
import { textNameField, textSchema } from '@motorcycle-parts/shared/site/texts/text-schemas';
import { z } from 'zod';
import { ANYONE, needs } from '../../people/roles/access.ts';
import type { Api } from '../../platform/http/api.ts';
import type { Shop } from '../../platform/shop.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    texts: { name: TextName; text: string };
  }
}

export function textRoutes(api: Api, { db }: Shop): void {
  const shape = { params: z.object({ name: textNameField }), response: { 200: textSchema } };

  api.get(
    '/texts/:name',
    { config: ANYONE, schema: { summary: 'The text of the contact, returns or privacy page', ...shape } },
    async ({ params }) =>
      (await db.selectFrom('texts').select('text').where('name', '=', params.name).executeTakeFirst()) ?? {
        text: '',
      },
  );

  api.put(
    '/texts/:name',
    {
      config: needs('settings.change'),
      schema: { summary: "Replace a page's text", body: textSchema, ...shape },
    },
    async ({ params, body }) => {
      await db
        .insertInto('texts')
        .values({ name: params.name, text: body.text })
        .onConflict((known) => known.column('name').doUpdateSet(body))
        .execute();
      return body;
    },
  );
}
