import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const SHARED = '@motorcycle-parts/shared';

/** A small project that keeps the rules. None of its nouns is named in them. */
const SOUND = {
  'package.json': '{}',
  'shared/src/selling/coupons/coupon.ts': "import { z } from 'zod'; export type Coupon = {};",
  'shared/src/settings.ts': "import './selling/coupons/coupon.ts';",
  'server/src/app.ts': "import './selling/coupons/routes.ts'; import '../../package.json';",
  'server/src/selling/coupons/routes.ts': `import '../returns/rules/days.ts'; import '${SHARED}/selling/coupons/coupon';`,
  'server/src/selling/coupons/codes.ts': "import '../../platform/clock.ts';",
  'server/src/selling/returns/rules/days.ts': '',
  'server/src/platform/clock.ts': "import 'node:timers'; import 'kysely/helpers/sqlite';",
  'server/src/platform/clock.test.ts': "import 'vitest'; import '../app.ts';",
  'storefront/src/pages/index.astro': "---\nimport Menu from '../site/menus/Menu.astro';\n---\n<Menu />",
  'storefront/src/site/menus/Menu.astro': "<nav>Don't import 'this'</nav>",
  'backoffice/src/platform/settings/read.ts': `import 'react'; import '${SHARED}/settings';`,
};

function check(planted: Record<string, string>): { status: number | null; problems: string[] } {
  const root = mkdtempSync(join(tmpdir(), 'shop-planted-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [path, code] of Object.entries({ ...SOUND, ...planted })) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), code);
  }
  const script = join(import.meta.dirname, 'check-imports.js');
  const { status, stderr } = spawnSync(process.execPath, [script, root], { encoding: 'utf8' });
  return { status, problems: stderr.split('\n').filter(Boolean).sort() };
}

test('a project that keeps the rules passes', () => {
  expect(check({})).toEqual({ status: 0, problems: [] });
});

test('a cycle between nouns fails, though no files form one and a step imports only a type', () => {
  expect(
    check({ 'server/src/selling/returns/refund.ts': "import type { Code } from '../coupons/codes.ts';" }),
  ).toEqual({
    status: 1,
    problems: [
      'no-cycle-between-nouns: server/src/selling/coupons/routes.ts → server/src/selling/returns/rules/days.ts',
      'no-cycle-between-nouns: server/src/selling/returns/refund.ts → server/src/selling/coupons/codes.ts',
    ],
  });
});

test('an upward import fails, also across packages and in every part of an Astro file', () => {
  const menu = '../site/menus/Menu.astro';
  const upward = (from: string, to: string): string => `people-imports-only-lower-areas: ${from} → ${to}`;
  expect(
    check({
      'server/src/people/lazy.ts': "await import('../selling/coupons/codes.ts');",
      'server/src/people/typed.ts': `import type { Coupon } from '${SHARED}/selling/coupons/coupon';`,
      'storefront/src/people/Front.astro': `---\nimport type { Props } from '${menu}';\n---\n<p>Hello</p>`,
      'storefront/src/people/Inline.astro': `<p>It's here</p>\n<script>\n  import '${menu}';\n</script>`,
      'storefront/src/people/Linked.astro': '<script src="../site/menus/open.ts"></script>',
      'storefront/src/site/menus/open.ts': '',
    }),
  ).toEqual({
    status: 1,
    problems: [
      upward('server/src/people/lazy.ts', 'server/src/selling/coupons/codes.ts'),
      upward('server/src/people/typed.ts', 'shared/src/selling/coupons/coupon.ts'),
      upward('storefront/src/people/Front.astro', 'storefront/src/site/menus/Menu.astro'),
      upward('storefront/src/people/Inline.astro', 'storefront/src/site/menus/Menu.astro'),
      upward('storefront/src/people/Linked.astro', 'storefront/src/site/menus/open.ts'),
    ],
  });
});

test('so do a cycle between files, and imports of wiring, the server, a test or a tool', () => {
  const { problems } = check({
    'server/src/office/feeds/one.ts': "import type { Two } from './two.ts';",
    'server/src/office/feeds/two.ts': "import './one.ts';",
    'server/src/office/feeds/wired.ts': "import '../../app.ts';",
    'server/src/office/feeds/tested.ts': "import '../../platform/clock.test.ts';",
    'server/src/office/feeds/tooled.ts': "import 'esbuild';",
    'backoffice/src/main.tsx': "import '../../server/src/app.ts';",
    'shared/src/platform/clock.ts': "import '@motorcycle-parts/server/src/platform/clock.ts';",
  });
  expect(problems.map((problem) => problem.split(' → ')[0])).toEqual([
    'areas-do-not-import-wiring: server/src/office/feeds/wired.ts',
    'no-cycle-between-files: server/src/office/feeds/one.ts',
    'no-import-of-tests-or-missing-files: server/src/office/feeds/tested.ts',
    'no-import-of-tests-or-missing-files: shared/src/platform/clock.ts',
    'packages-import-only-shared: backoffice/src/main.tsx',
    'server-imports-only-installed-libraries: server/src/office/feeds/tooled.ts',
  ]);
});
