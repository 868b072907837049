import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import root from '../../../package.json' with { type: 'json' };
import { explainFailure } from '../../src/platform/database/connect-advice.ts';
import { command } from '../support/command.ts';
import { emptyPlace } from '../support/places.ts';

test('a Node.js that cannot require ES modules is turned away with the versions that can', async () => {
  // What Node.js 21, and 22 before 22.12, are like.
  const env = { ...(await emptyPlace()), NODE_OPTIONS: '--no-experimental-require-module' };
  const line = `Motorcycle Parts needs Node.js ${root.engines.node}, and this is ${process.version}.\n`;
  expect(await command(['start'], env)).toEqual({ code: 1, stdout: '', stderr: line });

  const script = fileURLToPath(new URL('../../../scripts/shop.js', import.meta.url));
  const checkout = spawnSync(process.execPath, [script, '--version'], { env, encoding: 'utf8' });
  expect([checkout.status, checkout.stderr]).toEqual([1, line]);
});

test.each([
  ['UNABLE_TO_VERIFY_LEAF_SIGNATURE', 'unable to verify the first certificate', 'verify-full&sslrootcert='],
  ['SELF_SIGNED_CERT_IN_CHAIN', 'self-signed certificate in certificate chain', 'verify-full&sslrootcert='],
  ['ERR_TLS_CERT_ALTNAME_INVALID', "Hostname/IP does not match certificate's altnames", 'sslmode=verify-ca'],
  ['28000', 'no pg_hba.conf entry for host "::1", user "a", database "b", no encryption', 'requires TLS'],
  [undefined, 'Could not locate the bindings file. Tried:\n → /a\n → /b', 'npm rebuild better-sqlite3'],
  [
    'MODULE_NOT_FOUND',
    "Cannot find module 'better-sqlite3-13'\nRequire stack:\n- /a",
    'Install the shop again',
  ],
])('a database that fails with %s gets one line that says what to do', (code, message, advice) => {
  const line = explainFailure({ code, message });
  expect(line).toContain(advice);
  expect(line).not.toContain('\n');
});
