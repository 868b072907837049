import { fold } from '@motorcycle-parts/shared/platform/text/fold';
import { type Expression, type SqlBool, sql } from 'kysely';

// The engines disagree on `lower()` and `LIKE`, so they get only folded text.

/** The value of a `search_text` column. */
export function searchText(...values: string[]): string {
  return fold(values.join('\n'));
}

export function wordsOf(query: string): string[] {
  return fold(query).split(/\s+/);
}

/** True where the folded column holds every word of the query. Wildcards are ordinary characters. */
export function holdsWords(column: string, query: string): Expression<SqlBool> {
  const patterns = wordsOf(query).map((word) => `%${word.replace(/[!%_]/g, '!$&')}%`);
  const tests = patterns.map((pattern) => sql`${sql.ref(column)} like ${pattern} escape '!'`);
  return sql<SqlBool>`(${sql.join(tests, sql` and `)})`;
}
