import root from '../package.json' with { type: 'json' };

export const PACKAGES = ['shared', 'server', 'storefront', 'backoffice'];

/** From the top down. Whatever else is in a package's `src` is wiring, which is above them all. */
const AREAS = ['office', 'site', 'buying', 'selling', 'catalogue', 'people', 'platform'];

const ANY_AREA = `(?:${AREAS.join('|')})`;

/** Matches the start of a path up to its noun, which is a folder or a file directly inside an area. */
export const NOUN = new RegExp(`^[^/]+/src/${ANY_AREA}/[^/]+`);

// Libraries are not followed, so an import of one counts as unresolved and has the library's name as its path.
const OWN_CODE = '^(\\.|/|@motorcycle-parts/)';
const INSTALLED_LIBRARY = `^(${Object.keys(root.dependencies).join('|')})(/|$)`;

/** @type {import('dependency-cruiser').IForbiddenRuleType[]} */
export const RULES = [
  ...AREAS.slice(1).map((area, index) => ({
    name: `${area}-imports-only-lower-areas`,
    from: { path: `^[^/]+/src/${area}/` },
    to: { path: `^[^/]+/src/(${AREAS.slice(0, index + 1).join('|')})/` },
  })),
  {
    name: 'areas-do-not-import-wiring',
    from: { path: `^([^/]+)/src/${ANY_AREA}/` },
    to: { path: '^$1/src/', pathNot: `^$1/src/${ANY_AREA}/` },
  },
  {
    name: 'no-cycle-between-files',
    from: {},
    to: { circular: true },
  },
  {
    name: 'packages-import-only-shared',
    from: { path: '^([^/]+)/src/' },
    to: { path: `^(${PACKAGES.join('|')})/`, pathNot: '^($1|shared)/src/' },
  },
  {
    name: 'no-import-of-tests-or-missing-files',
    from: {},
    to: { couldNotResolve: true, path: OWN_CODE },
  },
  {
    // An installed shop has only the root package's `dependencies`.
    name: 'server-imports-only-installed-libraries',
    from: { path: '^(server|shared)/src/' },
    to: { couldNotResolve: true, pathNot: [OWN_CODE, INSTALLED_LIBRARY] },
  },
];
