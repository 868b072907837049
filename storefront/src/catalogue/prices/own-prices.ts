/**
 * Pages are rendered without the access token, and so with the public's prices. This cookie tells them that the browser
 * is a trade customer's and will fetch her own. It names nobody and grants nothing.
 */
export const OWN_PRICES_COOKIE = 'prices';

/** Classes that hide a list's public prices. The height is that of a price with a note below it, as hers will have. */
export const PRICES_AWAITED = '**:data-price:invisible **:data-price:min-h-8.5';
