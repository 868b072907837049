import table from './postal-facts.json' with { type: 'json' };

/** What a country's post expects of an address. */
interface PostalFacts {
  postcodeRequired?: boolean;
  postcodePattern?: string;
  postcodeExample?: string;
  postcodeKind?: string;
  /** `required` or `optional`. Left out where addresses name no region. */
  regionUse?: string;
  regionKind?: string;
  /** Each is a code and its names, joined by `|`. */
  regions?: string[];
}

const FACTS: Record<string, PostalFacts> = table.countries;

export function postalFacts(country: string): PostalFacts {
  return FACTS[country] ?? {};
}
