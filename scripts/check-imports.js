import { cpSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { cruise } from 'dependency-cruiser';
import { NOUN, PACKAGES, RULES } from './import-rules.js';
import { ROOT } from './run.js';

// Checks the imports of this checkout, or of the folder given, against import-rules.js.

/** @typedef {import('dependency-cruiser').ICruiseResult} CruiseResult */

const SOURCES = PACKAGES.map((name) => `${name}/src`);

/**
 * The frontmatter and the browser scripts of an Astro file, as one TypeScript module.
 * @param {string} astro
 * @returns {string}
 */
function codeOf(astro) {
  const frontmatter = /^---$(.*?)^---$/ms.exec(astro)?.[1] ?? '';
  const inline = [...astro.matchAll(/<script>(.*?)<\/script>/gs)].map(([, code]) => code);
  const linked = [...astro.matchAll(/<script src="(\.[^"]+)"/g)].map(([, file]) => `import '${file}';`);
  return [frontmatter, ...inline, ...linked].join('\n');
}

/**
 * dependency-cruiser cannot parse Astro, so it reads a copy of the sources in which `Page.astro` has become
 * `Page.astro.ts`. The copy leaves out the tests, which may import anything.
 * @param {string} root
 * @param {string} copy
 * @returns {void}
 */
function copySources(root, copy) {
  for (const path of [...SOURCES, 'package.json'])
    cpSync(join(root, path), join(copy, path), {
      recursive: true,
      filter: (file) => !/\.test\.\w+$/.test(file),
    });
  for (const name of readdirSync(copy, { recursive: true, encoding: 'utf8' })) {
    if (!name.endsWith('.astro')) continue;
    const file = join(copy, name);
    writeFileSync(`${file}.ts`, codeOf(readFileSync(file, 'utf8')));
    rmSync(file);
  }
}

/**
 * @param {string} root
 * @returns {Promise<CruiseResult>}
 */
async function cruiseSources(root) {
  const copy = realpathSync(mkdtempSync(join(tmpdir(), 'shop-imports-')));
  try {
    copySources(root, copy);
    const { output } = await cruise(
      SOURCES,
      { baseDir: copy, tsPreCompilationDeps: true, validate: true, ruleSet: { forbidden: RULES } },
      { alias: { '@motorcycle-parts/shared': join(copy, 'shared/src') }, modules: [] },
    );
    return /** @type {CruiseResult} */ (output);
  } finally {
    rmSync(copy, { recursive: true, force: true });
  }
}

/**
 * One import for each step of a cycle between nouns. dependency-cruiser's own rule for folders would miss a cycle
 * that enters a noun in one of its subfolders and leaves from another.
 * @param {CruiseResult['modules']} modules
 * @returns {string[]}
 */
function nounCycles(modules) {
  /** @type {Map<string, Map<string, string>>} For each noun, the nouns that it imports, with an example. */
  const imports = new Map();
  for (const { source, dependencies } of modules) {
    for (const { resolved } of dependencies) {
      const [from, to] = [source, resolved].map((path) => NOUN.exec(path)?.[0]);
      if (!from || !to || from === to) continue;
      imports.set(from, (imports.get(from) ?? new Map()).set(to, `${source} → ${resolved}`));
    }
  }

  /** @type {(from: string, goal: string) => boolean} */
  const leadsTo = (from, goal) => {
    const reached = new Set([from]);
    for (const noun of reached) for (const next of imports.get(noun)?.keys() ?? []) reached.add(next);
    return reached.has(goal);
  };
  return [...imports].flatMap(([from, targets]) =>
    [...targets].filter(([to]) => leadsTo(to, from)).map(([, example]) => example),
  );
}

const { modules, summary } = await cruiseSources(process.argv[2] ?? ROOT);
const problems = [
  ...summary.violations.map(({ rule, from, to }) => `${rule.name}: ${from} → ${to}`),
  ...nounCycles(modules).map((example) => `no-cycle-between-nouns: ${example}`),
];
if (problems.length > 0) {
  console.error(problems.join('\n').replaceAll('.astro.ts', '.astro'));
  process.exit(1);
}
console.log(`The ${summary.totalDependenciesCruised} imports keep the rules.`);
