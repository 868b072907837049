import { id } from '@motorcycle-parts/shared/platform/api/fields';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { z } from 'zod';

export interface ListQuery<Sort extends string, Filter> {
  range?: [number, number];
  sort?: [Sort | '_id' | 'id', 'ASC' | 'DESC'];
  filter?: Filter & { _id?: string[]; id?: string[] };
}

function json(schema: z.ZodType, example: string): z.ZodType {
  const parsed = z.string().transform((text, context) => {
    try {
      return JSON.parse(text);
    } catch {
      context.addIssue(`must be JSON, such as ${example}`);
      return z.NEVER;
    }
  });
  return parsed.pipe(schema).optional().describe(`JSON, such as ${example}`);
}

const ROW = 'must be a whole number from 0 to 1000000000';
const row = z.int(ROW).min(0, ROW).max(1e9, ROW);
const range = z
  .tuple([row, row])
  .refine(([first, last]) => first <= last, 'must not end before it starts')
  .refine(([first, last]) => last - first < LIMITS.pageSize, `must span at most ${LIMITS.pageSize} rows`);
const rangeParameter = json(range, '[0,23]');
const ids = z.array(id).max(LIMITS.pageSize).optional();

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
      return json(sort, `["${sorts[0]}","ASC"]`).describe(
        `JSON [field, "ASC" or "DESC"]: _id, ${sorts.join(', ')}`,
      );
    },
    get filter() {
      const filters = ['_id', ...Object.keys(filter.shape)].join(', ');
      return json(filter.extend({ _id: ids, id: ids }), '{"q":"oil"}').describe(`A JSON object: ${filters}`);
    },
  });
  return query as z.ZodType<ListQuery<Sort, z.output<Filter>> & z.output<z.ZodObject<More>>>;
}
