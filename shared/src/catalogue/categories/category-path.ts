/** The sign parts levels only where it stands alone. In "Rims >17 inch" it belongs to the name. */
const BETWEEN_LEVELS = /(?<=^|\s)>(?=\s|$)/;

/** The names in a text such as "Brakes > Pads", from the top down. */
export function splitPath(text: string): string[] {
  return text
    .split(BETWEEN_LEVELS)
    .map((name) => name.trim())
    .filter(Boolean);
}

export function joinPath(path: string[]): string {
  return path.join(' > ');
}
