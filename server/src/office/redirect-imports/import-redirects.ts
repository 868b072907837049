import type { ListedRow } from '@motorcycle-parts/shared/office/list-imports/list-schemas';
import {
  type RedirectFields,
  redirectFieldsSchema,
  siteOf,
} from '@motorcycle-parts/shared/site/redirects/redirect-schemas';
import { asStored, problemOf } from '../../site/redirects/edit-redirects.ts';
import { closestStep, type Steps, stepFrom } from '../../site/redirects/follow-redirects.ts';
import type { Site } from '../../site/redirects/live-pages.ts';
import { addressKey, keysFor, readAddress } from '../../site/redirects/old-address.ts';
import { hasPage } from '../../site/redirects/redirect-view.ts';
import { replaceRedirects } from '../../site/redirects/store-redirects.ts';
import { shortened } from '../imports/values/text.ts';
import { type ImportList, inBatches } from '../list-imports/list-report.ts';
import { listRoute } from '../list-imports/list-routes.ts';
import { readRedirects, type WrittenRedirect } from './read-redirects.ts';

const FIELD_NAMES = { from: 'The old address', to: 'The new address' };
const SHOWN_LENGTH = 300;

interface Planned extends ListedRow {
  /** Left out of a refused row. */
  redirect?: RedirectFields;
}

/** The stored redirects, to which the file's are added row by row, so that loops among them are found too. */
interface Plan {
  steps: Steps;
  /** The keys of those that the owner wrote in the back office. */
  chosen: Set<string>;
  /** The file's first row for each key. */
  firstRows: Map<string, number>;
  oldSites: Set<string | undefined>;
}

async function planRow(site: Site, plan: Plan, { row, ...written }: WrittenRedirect): Promise<Planned> {
  const shown = {
    row,
    title: shortened(written.from, SHOWN_LENGTH),
    detail: shortened(written.to, SHOWN_LENGTH),
  };
  const refused = (field: keyof RedirectFields, why: string): Planned => ({
    ...shown,
    outcome: 'refuse',
    note: `${FIELD_NAMES[field]} ${why}.`,
  });
  const { data, error } = redirectFieldsSchema.safeParse(written);
  if (!data) return refused(error.issues[0]?.path[0] as keyof RedirectFields, error.issues[0]?.message ?? '');

  const redirect = asStored(data, plan.oldSites);
  const key = addressKey(redirect.from);
  const before = plan.steps.get(key);
  const firstRow = plan.firstRows.get(key);
  if (before?.target === redirect.to) {
    plan.firstRows.set(key, firstRow ?? row);
    return { ...shown, outcome: 'unchanged', note: '', redirect };
  }
  if (firstRow) return refused('from', `is also in row ${firstRow}, which leads elsewhere`);
  if (plan.chosen.has(key))
    return { ...shown, outcome: 'unchanged', note: `Your own redirect, to ${before?.target}, stays.` };
  const problem = await problemOf(site, redirect, () => plan.steps);
  if (problem) return refused(...problem);
  plan.firstRows.set(key, row);
  plan.steps.set(key, { part_id: null, target: redirect.to });
  return { ...shown, outcome: before ? 'update' : 'create', note: '', redirect };
}

/** Gives the function that says what to know of a redirect. Many rows share a target, which is looked at once. */
function noting(site: Site, steps: Steps): (redirect: RedirectFields) => Promise<string> {
  const known = new Map<string, boolean>();
  const leadsOn = async (to: string): Promise<boolean> =>
    Boolean(closestStep(steps, keysFor(readAddress(to))) ?? (await stepFrom(site, to))) || hasPage(site, to);
  return async ({ from, to }) => {
    if (await site.isLive(from)) return 'The shop has a page at the old address, and that page wins.';
    if (siteOf(to)) return siteOf(to) === siteOf(site.url) ? '' : `It leads to another site, ${siteOf(to)}.`;
    if (!known.has(to)) known.set(to, await leadsOn(to));
    return known.get(to) ? '' : 'There is no page at the new address yet.';
  };
}

export const importRedirects: ImportList = async (site, file, apply) => {
  const written = readRedirects(file);
  const stored = await site.db
    .selectFrom('redirects')
    .select(['address_key', 'part_id', 'target', 'source'])
    .execute();
  const plan: Plan = {
    steps: new Map(stored.map((row) => [row.address_key, row])),
    chosen: new Set(stored.flatMap(({ source, address_key }) => (source === 'owner' ? address_key : []))),
    firstRows: new Map(),
    oldSites: new Set(written.map(({ from }) => siteOf(from))),
  };
  const planned = await inBatches(written, async (batch) => {
    const rows: Planned[] = [];
    for (const each of batch) rows.push(await planRow(site, plan, each));
    const changes = rows.flatMap(({ outcome, redirect }) =>
      redirect && outcome !== 'unchanged' ? redirect : [],
    );
    if (apply) await replaceRedirects(site.db, changes, 'file');
    return rows;
  });

  const noteOn = noting(site, plan.steps);
  const rows = await inBatches(planned, async (batch) => {
    const noted: ListedRow[] = [];
    for (const { redirect, ...row } of batch)
      noted.push(redirect ? { ...row, note: await noteOn(redirect) } : row);
    return noted;
  });
  return { rows, notes: [] };
};

export const redirectImportRoutes = listRoute(
  '/redirect-imports',
  'redirects.edit',
  'Preview or import a file of redirects',
  importRedirects,
);
