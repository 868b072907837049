import { Readable } from 'node:stream';
import { DATA_FILE_NAME } from '@motorcycle-parts/shared/people/personal-data/data-file';
import { emailParams } from '@motorcycle-parts/shared/people/users/user-schemas';
import { can, type Principal, requirePermission, USER_OR_KEY, userOf } from '../../people/roles/access.ts';
import { readerOf } from '../../platform/database/reader.ts';
import type { Api } from '../../platform/http/api.ts';
import { asDownload } from '../../platform/http/download.ts';
import { countAttempt } from '../../platform/http/rate-limit.ts';
import type { Shop } from '../../platform/shop.ts';
import { dataFile } from './data-file.ts';
import { dataFileSchema } from './data-file-schema.ts';
import { nothingHeld, personAt, searchFor } from './held.ts';
import { personOfAccount } from './person.ts';
import { type Traced, trace } from './traces.ts';

export function requireOwnOrAdmin({
  principal,
  params,
}: {
  principal: Principal;
  params: { email: string };
}): void {
  if (principal.kind !== 'user' || principal.user.email !== params.email)
    requirePermission(principal, 'users.erase');
}

export function personalDataRoutes(api: Api, shop: Shop): void {
  const reader = readerOf(shop.db);

  async function anyoneAt(email: string): Promise<Traced> {
    const { person, held } = await searchFor(shop, await personAt(reader, email));
    if (held.length === 0) throw nothingHeld();
    return person;
  }

  api.get(
    '/user/data/:email',
    {
      config: USER_OR_KEY,
      schema: {
        summary: 'Download all that the shop holds about a customer or a guest',
        description:
          "A customer may ask for her own address, five times an hour. An admin may ask for any, and also gets the team's notes.",
        params: emailParams,
        response: { 200: dataFileSchema },
      },
    },
    async (request, reply) => {
      requireOwnOrAdmin(request);
      const { email } = request.params;
      const byTeam = can(request.principal, 'users.erase');
      if (!byTeam) await countAttempt(shop, { name: 'own-data', of: email, attempts: 5, minutes: 60 });
      const person = await (byTeam
        ? anyoneAt(email)
        : trace(reader, await personOfAccount(reader, userOf(request))));
      const file = Readable.from(await dataFile(shop.db, person, { email, byTeam }));
      return asDownload(reply, DATA_FILE_NAME, 'application/json; charset=utf-8').send(file);
    },
  );
}
