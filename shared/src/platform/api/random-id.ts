// crypto.randomUUID is missing on hosts without https.
export function randomId(): string {
  return crypto.getRandomValues(new BigUint64Array(2)).join('-');
}
