import { join } from 'node:path';
import { ROOT, toolEnvironment } from './run.js';
import { install } from './setup.js';

install();
const { concurrently } = await import('concurrently');

const port = Number(process.env.PORT ?? 3000);
const env = { ...toolEnvironment(), SERVER_PORT: String(port + 1), BACKOFFICE_PORT: String(port + 2) };

// The storefront's dev server is the one address. It passes /api, /images and /admin on to the others.
const { result } = concurrently(
  [
    {
      name: 'server',
      command: 'tsx watch --clear-screen=false server/src/cli.ts start',
      cwd: ROOT,
      env: { ...env, PORT: env.SERVER_PORT, PUBLIC_URL: `http://127.0.0.1:${port}` },
    },
    {
      name: 'storefront',
      command: `astro dev --host 127.0.0.1 --port ${port}`,
      cwd: join(ROOT, 'storefront'),
      env,
    },
    {
      name: 'backoffice',
      command: `vite --host 127.0.0.1 --port ${env.BACKOFFICE_PORT} --strictPort --logLevel warn`,
      cwd: join(ROOT, 'backoffice'),
      env,
    },
  ],
  { killOthersOn: ['failure', 'success'] },
);
await result.catch(() => process.exit(1));
