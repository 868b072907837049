import { randomUUID } from 'node:crypto';
import {
  partBulkReportSchema,
  partBulkSchema,
} from '@motorcycle-parts/shared/catalogue/parts/part-bulk-schemas';
import { needs, userOf } from '../../people/roles/access.ts';
import { digestOf } from '../../platform/digest.ts';
import type { Api } from '../../platform/http/api.ts';
import { idempotencyHeaders } from '../../platform/http/idempotency.ts';
import type { Shop } from '../../platform/shop.ts';
import { changeParts, previewChange } from './change-parts.ts';

export function partBulkRoutes(api: Api, shop: Shop): void {
  api.post(
    '/parts/bulk',
    {
      config: needs('parts.edit'),
      schema: {
        summary: 'Change the selected parts, or all that match a filter',
        description:
          'Send an Idempotency-Key, and repeat it when no answer comes: then no price changes twice. If ' +
          'the shop stopped halfway, the same request with any key changes only the parts that it had not ' +
          'reached. Hidden parts match only when they are selected, or with `visibility` in the filter. A ' +
          'blank value in the filter is refused. A sale skips the parts that it would not make cheaper.',
        headers: idempotencyHeaders,
        body: partBulkSchema,
        response: { 200: partBulkReportSchema },
      },
    },
    (request) => {
      const { filter, change, preview } = request.body;
      const attempt = {
        // Progress is recorded under a key, so a request that has none is given one.
        key: request.headers['idempotency-key'] ?? randomUUID(),
        request_hash: digestOf(JSON.stringify([filter, change])),
        actor_id: userOf(request).id,
      };
      return preview
        ? previewChange(shop.db, request.body, attempt)
        : changeParts(shop, request.body, attempt);
    },
  );
}
