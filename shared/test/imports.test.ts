import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { expect, test } from 'vitest';

const ROOT = resolve(import.meta.dirname, '../..');
const PACKAGES = ['shared', 'server', 'storefront', 'backoffice'];

function importsOf(name) {
  const folder = join(ROOT, name, 'src');
  return readdirSync(folder, { recursive: true })
    .filter((file) => /\.(tsx?|astro)$/.test(file) && !file.includes('.test.'))
    .flatMap((file) =>
      [
        ...readFileSync(join(folder, file), 'utf8').matchAll(
          /(?: from |^import |\bimport\()'([\w@.][^'\s]*)'/gm,
        ),
      ].map(([, target]) => ({
        file: `${name}/src/${file}`,
        target: target.startsWith('.') ? `/${relative(ROOT, resolve(folder, file, '..', target))}` : target,
      })),
    );
}

// Biome refuses cycles between files. This keeps the packages apart, and test code out of the product.
test.each(PACKAGES)('%s imports only its own source, shared and libraries', (name) => {
  const imports = importsOf(name);
  const allowed = new RegExp(
    `^(/${name}/src/|/package\\.json$|@motorcycle-parts/shared/|(?!/|@motorcycle-parts/))`,
  );
  expect(imports.length).toBeGreaterThan(20);
  expect(imports.filter(({ target }) => !allowed.test(target))).toEqual([]);
});

test('the server imports only libraries that the installed package has', () => {
  const { dependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const libraries = [...importsOf('server'), ...importsOf('shared')]
    .map(({ target }) => /^(?!\/|node:|@motorcycle-parts)(@[^/]+\/)?[^/]+/.exec(target)?.[0])
    .filter(Boolean);
  expect([...new Set(libraries)].sort()).toEqual(Object.keys(dependencies).sort());
});
