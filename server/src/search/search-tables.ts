import type { Generated } from 'kysely';

export interface SearchTables {
  search_misses: {
    id: Generated<number>;
    query: string;
    query_key: string;
    count: number;
    searched_at: string;
  };
}
