/** Parameters that say where a visitor came from. They never choose a page, and a redirect passes them on. */
const CAMPAIGN =
  /^(utm_\w+|[gd]clid|[gw]braid|gad_\w+|srsltid|fbclid|msclkid|ttclid|mc_[ce]id|(mtm|pk)_\w+|_kx|ref)$/i;

/** Every combination of this many parameters is looked up. */
const COMBINED_PARAMETERS = 5;

export interface OldAddress {
  /** Decoded, without empty segments or a final slash. */
  path: string;
  query: URLSearchParams;
}

function decoded(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

/** Reads a path with or without a query, however it is encoded. */
export function readAddress(address: string): OldAddress {
  const [, path = '', query = ''] = /^([^?#]*)\??([^#]*)/.exec(address) ?? [];
  const segments = decoded(path).normalize('NFC').split('/').filter(Boolean);
  return { path: `/${segments.join('/')}`, query: new URLSearchParams(query) };
}

export function campaignOf({ query }: OldAddress): [string, string][] {
  return [...query].filter(([name]) => CAMPAIGN.test(name));
}

function parametersOf({ query }: OldAddress): string[] {
  return [...query].filter(([name]) => !CAMPAIGN.test(name)).map(([name, value]) => `${name}=${value}`);
}

function keyFrom(path: string, parameters: string[]): string {
  const query = parameters.map((each) => each.toLowerCase()).sort();
  // PostgreSQL refuses a NUL in text.
  return `${path.toLowerCase()}${query.length > 0 ? '?' : ''}${query.join('&')}`.replaceAll('\0', '\ufffd');
}

/** What all spellings of an address have in common. */
export function addressKey(address: string): string {
  const read = readAddress(address);
  return keyFrom(read.path, parametersOf(read));
}

/** WooCommerce numbers the pages of a list in its path. */
export function withoutPage(path: string): string {
  return path.replace(/(?<=.)\/page\/\d+$/, '');
}

/** The shorter paths under which other shops serve the same page. */
function shorterPaths(path: string): string[] {
  const last = path.slice(path.lastIndexOf('/'));
  // Shopify may put a collection or a language in front of a product.
  if (/.\/products\/[^/]+$/.test(path)) return [`/products${last}`];
  // It may also put a language in front of a collection, and a tag after it.
  const collection = /\/collections\/[^/]+/.exec(path)?.[0];
  if (collection) return [collection];
  if (withoutPage(path) !== path) return [withoutPage(path)];
  // WooCommerce may put categories between its base and a product.
  if (/^\/(shop|product)\/./.test(path)) return [`/product${last}`];
  if (!last.endsWith('.html')) return [];
  // Magento puts categories in front, and PrestaShop goes by the number that a name starts with.
  const number = /^\/(\d+)-/.exec(last)?.[1];
  return number ? [last, `/${number}.html`] : [last];
}

/** The keys of the redirects that would answer an address, the closest match first. */
export function keysFor(address: OldAddress): string[] {
  const parameters = parametersOf(address);
  let combinations: string[][] = [[]];
  for (const parameter of parameters.slice(0, COMBINED_PARAMETERS))
    combinations = [...combinations, ...combinations.map((others) => [...others, parameter])];
  const queries = [parameters, ...combinations.sort((one, other) => other.length - one.length)];
  // Without friendly addresses, PrestaShop has a product's number in the query.
  const numbered = address.query
    .getAll('id_product')
    .slice(0, 1)
    .map((number) => `/${number}.html`);
  const paths = [address.path, ...shorterPaths(address.path.toLowerCase()), ...numbered];
  return [...new Set(paths.flatMap((path) => queries.map((query) => keyFrom(path, query))))];
}
