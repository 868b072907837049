/**
 * Text without the direction marks, soft hyphens and zero-width spaces that come along when it is copied from an
 * address book or a web page. For numbers and codes only: some languages need these marks to spell a name.
 */
export function withoutInvisibles(text: string): string {
  return text.replace(/\p{Cf}/gu, '').trim();
}
