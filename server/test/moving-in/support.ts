import { reportOf } from '../../src/office/list-imports/list-report.ts';
import { readList } from '../../src/office/list-imports/read-list.ts';
import { siteServedBy } from '../../src/site/redirects/live-pages.ts';

/** Runs an import of customers or redirects as its route does, but without a process for reading the file. */
export async function importList(t, run, content, apply = true) {
  const file = await readList(Buffer.from(Array.isArray(content) ? content.join('\r\n') : content));
  return reportOf(file, await run(siteServedBy(t.app, t.shop), file, apply), apply, 100);
}

export function outcomes({ rows }) {
  return rows.map(({ outcome, note }) => [outcome, note].filter(Boolean).join(': '));
}
