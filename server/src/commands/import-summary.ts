import type { ImportRow } from '@motorcycle-parts/shared/office/imports/import-schemas';

const LINES_SHOWN = 50;

export function problemLine(place: string, column: string, message: string): string {
  return `${place}${column && `, ${column}`}: ${message}`;
}

/** Counts its lines, and writes only those that are shown. */
export class Section {
  readonly #shown: string[] = [];
  #count = 0;

  add(line: () => string): void {
    if (this.#count++ < LINES_SHOWN) this.#shown.push(line());
  }

  /** The lines to print. `first` go before the section's own. */
  under(title: string, first: string[] = []): string[] {
    const count = first.length + this.#count;
    if (count === 0) return [];
    const more = count > LINES_SHOWN ? [`… and ${count - LINES_SHOWN} more`] : [];
    const shown = [...first, ...this.#shown].slice(0, LINES_SHOWN);
    return ['', title, ...[...shown, ...more].map((line) => `  ${line.replaceAll('\n', ' ')}`)];
  }
}

/** What the command says of a file's rows. */
export class Summary {
  readonly counts = { create: 0, update: 0, unchanged: 0, refuse: 0, skip: 0 };
  readonly changed = new Section();
  readonly warned = new Section();
  readonly refused = new Section();

  static async of(rows: Iterable<ImportRow> | AsyncIterable<ImportRow>): Promise<Summary> {
    const summary = new Summary();
    for await (const row of rows) summary.add(row);
    return summary;
  }

  add({ sheet, row, name, sku, action, changes, problems }: ImportRow): void {
    this.counts[action]++;
    const place = (): string => (sheet ? `${sheet}, row ${row}` : `Row ${row}`);
    const steps = (): string[] =>
      changes.map(({ field, from, to }) => `${field} ${from ? `${from} →` : '+'} ${to}`);
    if (action === 'update') this.changed.add(() => `${place()}, ${sku || name}: ${steps().join('; ')}`);
    for (const { column, message } of problems)
      (action === 'refuse' ? this.refused : this.warned).add(() => problemLine(place(), column, message));
  }
}
