import type { Report } from '@motorcycle-parts/shared/office/imports/import-schemas';
import type { Database } from '../../../platform/database/tables.ts';
import { newOldPaths } from '../../../site/redirects/store-redirects.ts';
import type { Entry } from '../entries/entry.ts';
import type { Outcome } from './plan-part.ts';

/** What a part brings from its old shop besides its values, even if those do not change. */
export interface Arrival {
  /** Unset for a new part. */
  partId?: number;
  oldPaths?: string[];
  /** True if some of its pictures load from another host. */
  hasLinks?: boolean;
}

interface Arrivals extends Required<Pick<Report, 'oldAddresses' | 'pictureHosts'>> {
  byEntry: Map<Entry, Arrival>;
}

const HOST = /^https?:\/\/(?:[^/?#]*@)?([^/?#]+)/i;
const HOSTS_NAMED = 100;

/** An address that several variants share leads to the first of them that customers can see. */
function ownersOfPaths(outcomes: Map<Entry, Outcome>): Map<string, Entry> {
  const owners = new Map<string, Entry>();
  for (const isHidden of [false, true]) {
    for (const [entry, { lead }] of outcomes) {
      if (lead?.isHidden !== isHidden) continue;
      for (const path of entry.item.oldPaths ?? []) if (!owners.has(path)) owners.set(path, entry);
    }
  }
  return owners;
}

export async function planArrivals(db: Database, outcomes: Map<Entry, Outcome>): Promise<Arrivals> {
  const owners = ownersOfPaths(outcomes);
  const byEntry = new Map<Entry, Arrival>();
  const linksByHost = new Map<string, Set<string>>();
  for (const [entry, { lead }] of outcomes) {
    if (!lead) continue;
    let hasLinks: true | undefined;
    for (const link of lead.pictures) {
      const host = HOST.exec(link)?.[1]?.toLowerCase();
      if (!host) continue;
      linksByHost.set(host, (linksByHost.get(host) ?? new Set<string>()).add(link));
      hasLinks = true;
    }
    const oldPaths = entry.item.oldPaths?.filter((path) => owners.get(path) === entry);
    if (hasLinks || oldPaths?.length) byEntry.set(entry, { partId: lead.group.part?.id, oldPaths, hasLinks });
  }
  const pictureHosts = [...linksByHost]
    .map(([host, { size }]) => ({ host, pictures: size }))
    .sort((a, b) => b.pictures - a.pictures)
    .slice(0, HOSTS_NAMED);
  return { byEntry, pictureHosts, oldAddresses: (await newOldPaths(db, [...owners.keys()])).length };
}
