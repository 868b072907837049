import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { openAsBlob } from 'node:fs';
import { basename } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import type { Import } from '@motorcycle-parts/shared/office/imports/import-schemas';
import { spawnCommand, startProcess } from '../../server/test/support/command.ts';
import type { ShopEnv } from '../engines.ts';
import { type Use, useDuring } from '../memory/process-tree.ts';
import { OWNER, signInAsOwner } from '../old-shop/generate.ts';
import { asOwner, type OldShop, readApi } from '../old-shop/running-shop.ts';

// The two ways to import a file. Each checks that the rows were counted as expected.

export type Counts = Record<'create' | 'update', number>;

export const FIRST_ADMIN = { ADMIN_EMAIL: OWNER.email, ADMIN_PASSWORD: OWNER.password };

const POLL_MILLISECONDS = 200;
const GIVE_UP_MILLISECONDS = 600_000;

export async function withShop(env: ShopEnv, work: (shop: OldShop) => Promise<void>): Promise<void> {
  const server = await startProcess({ ...env, ...FIRST_ADMIN });
  try {
    await work({ url: server.url, pid: server.pid, token: await signInAsOwner(server.call), env });
  } finally {
    await server.stop();
  }
}

/** Waits for a command to succeed, and to print what is expected. */
export async function succeeds(child: ChildProcessWithoutNullStreams, expected = ''): Promise<void> {
  const [output, errors, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  if (code !== 0 || !output.includes(expected)) throw new Error(output.slice(-200) + errors);
}

export function importByCommand(env: ShopEnv, file: string, { create, update }: Counts): Promise<Use> {
  const summary = `\n${create} new, ${update} changed, 0 unchanged, 0 refused. Applied.`;
  const child = spawnCommand(['import', file, '--apply'], env);
  return useDuring(child.pid, () => succeeds(child, summary));
}

export async function upload<Answer>(
  shop: OldShop,
  path: string,
  field: string,
  file: string,
): Promise<Answer> {
  const body = new FormData();
  body.set(field, await openAsBlob(file), basename(file));
  const headers = { authorization: `Bearer ${shop.token}` };
  const response = await fetch(`${shop.url}/api${path}`, { method: 'POST', headers, body });
  if (!response.ok) throw new Error(`${file}: ${response.status} ${await response.text()}`);
  return response.json() as Answer;
}

async function reaches(shop: OldShop, id: string, status: Import['status']): Promise<Import> {
  for (let waited = 0; waited < GIVE_UP_MILLISECONDS; waited += POLL_MILLISECONDS) {
    const found = await readApi<Import>(shop, `/imports/${id}`);
    if (found.status === status) return found;
    if (found.status !== 'reading' && found.status !== 'applying')
      throw new Error(`The import is ${found.status}: ${found.error || found.questions[0]?.message}`);
    await setTimeout(POLL_MILLISECONDS);
  }
  throw new Error('The import does not end');
}

export async function previewByApi(shop: OldShop, file: string): Promise<Import> {
  return reaches(shop, (await upload<Import>(shop, '/imports', 'file', file))._id, 'ready');
}

/** Does what the back office does: upload, preview and apply. */
export async function importByApi(shop: OldShop, file: string, { create, update }: Counts): Promise<void> {
  const { _id } = await previewByApi(shop, file);
  await readApi(shop, `/imports/${_id}/rows?kind=update&limit=50`);
  await asOwner(shop, 'POST', `/api/imports/${_id}/apply`, {});
  const { counts } = await reaches(shop, _id, 'done');
  if (counts.create !== create || counts.update !== update || counts.refuse !== 0)
    throw new Error(`The import counted ${JSON.stringify(counts)}`);
}
