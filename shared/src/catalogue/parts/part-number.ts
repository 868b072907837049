const SHORTEST = 3;

/** False for what lists put where a number is missing, such as "N/A", "0" or "00000". It takes a number's key. */
export function namesAPart(key: string): boolean {
  return key.length >= SHORTEST && /[1-9]/.test(key);
}
