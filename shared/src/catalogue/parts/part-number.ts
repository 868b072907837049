const SHORTEST = 3;

/**
 * False for what lists put where a number is missing, such as "N/A", "0" or "00000". It takes a number's key. Only one
 * part has a SKU, so that may be all letters.
 */
export function namesAPart(key: string, isSku = false): boolean {
  return key.length >= SHORTEST && (isSku || /[1-9]/.test(key));
}
