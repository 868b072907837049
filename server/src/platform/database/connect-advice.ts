const ADVICE: [RegExp, string][] = [
  [
    /SELF_SIGNED_CERT|UNABLE_TO_(VERIFY_LEAF_SIGNATURE|GET_ISSUER_CERT)/,
    "The driver checks the certificate even with sslmode=require. Download your provider's CA file, and end the address with ?sslmode=verify-full&sslrootcert=/path/to/ca.pem.",
  ],
  [
    /ERR_TLS_CERT_ALTNAME_INVALID/,
    'Connect by the name in the certificate, or check only its CA with ?uselibpqcompat=true&sslmode=verify-ca&sslrootcert=/path/to/ca.pem.',
  ],
  [
    /pg_hba\.conf.*(no encryption|SSL off)/,
    'If the server requires TLS, end the address with ?sslmode=verify-full.',
  ],
  [
    /Could not locate the bindings file|NODE_MODULE_VERSION/,
    'The SQLite driver has not been built for this Node.js. Where you installed the shop, run: npm pkg set --json allowScripts.better-sqlite3=true && npm rebuild better-sqlite3',
  ],
  [/Cannot find module 'better-sqlite3/, 'Install the shop again with this Node.js, with optional packages.'],
];

/** Why a database could not be opened, in one line, with what to do about it where that is known. */
export function explainFailure({ code, message }: NodeJS.ErrnoException): string {
  const reason = (message || String(code)).split('\n')[0]?.replace(/\. Tried:$/, '');
  const advice = ADVICE.find(([sign]) => sign.test(`${code} ${message}`))?.[1];
  return advice ? `${reason}. ${advice}` : `${reason}.`;
}
