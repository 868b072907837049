/** The start of a description, as long as search engines show. Undefined if there is none. */
export function summaryOf(description = ''): string | undefined {
  return description.replace(/\s+/g, ' ').replace(/^(.{150}\S{0,20}).+/u, '$1…') || undefined;
}
