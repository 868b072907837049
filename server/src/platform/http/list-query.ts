import { id } from '@motorcycle-parts/shared/platform/api/fields';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { z } from 'zod';
import { jsonParameter } from './json-parameter.ts';

export interface ListQuery<Sort extends string, Filter> {
  range?: [number, number];
  sort?: [Sort | '_id' | 'id', 'ASC' | 'DESC'];
  filter?: Filter & { _id?: string[]; id?: string[] };
}

const ROW = 'must be a whole number from 0 to 1000000000';
const row = z.int(ROW).min(0, ROW).max(1e9, ROW);
const range = z
  .tuple([row, row])
  .refine(([first, last]) => first <= last, 'must not end before it starts')
  .refine(([first, last]) => last - first < LIMITS.pageSize, `must span at most ${LIMITS.pageSize} rows`);
const rangeParameter = jsonParameter(range, '[0,23]')
  .optional()
  .describe(`JSON [first row, last row], counted from 0, such as [0,23]. At most ${LIMITS.pageSize} rows`);
const ids = z.array(id).max(LIMITS.pageSize).optional();
const BY_IDS = { _id: ids.describe('Only these rows'), id: ids.describe('The same as `_id`') };

/** The paging parameters that ra-data-simple-rest sends. */
export function listQuery<
  Sort extends string,
  Filter extends z.ZodObject,
  More extends z.ZodRawShape = Record<never, never>,
>(
  sorts: readonly Sort[],
  filter: Filter,
  more?: More,
): z.ZodType<ListQuery<Sort, z.output<Filter>> & z.output<z.ZodObject<More>>> {
  // zod calls the getters once, when the list is first asked for. Making every list's schemas would slow the start.
  const query: z.ZodType = z.object({
    ...more,
    range: rangeParameter,
    get sort() {
      const sort = z.tuple([z.enum(['_id', 'id', ...sorts]), z.enum(['ASC', 'DESC'])]);
      return jsonParameter(sort, `["${sorts[0]}","ASC"]`)
        .optional()
        .describe(`JSON [field, "ASC" or "DESC"]: _id, ${sorts.join(', ')}`);
    },
    get filter() {
      const filters = ['_id', ...Object.keys(filter.shape)].join(', ');
      return jsonParameter(filter.extend(BY_IDS), '{"q":"oil"}')
        .optional()
        .describe(`A JSON object: ${filters}`);
    },
  });
  return query as z.ZodType<ListQuery<Sort, z.output<Filter>> & z.output<z.ZodObject<More>>>;
}

/** The first and the last row of the page that is asked for. */
export function rangeOf({ range }: { range?: [number, number] }): [number, number] {
  return range ?? [0, LIMITS.pageSize - 1];
}
