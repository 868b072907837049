const REFERENCE = /^\(?([a-z]?-?\d{1,3}([:./-]\d{1,3}){0,2}-?[a-z]{0,2}|[a-z])[.)]?$|^[-–—*]$/i;
const UNITS = /^\(?(?:[x×] ?)?(\d{1,3})(?:[.,]00?)? ?(?:[x×]|pcs?|ea|st|stk|off)?\.?\)?$/i;
const AS_REQUIRED = /^\(?(a[/.]?r\.?|as (req|req'?d|required|needed)\.?)\)?$/i;

/** Kawasaki's references are the first five digits of the part number, and a letter tells those apart that share them. */
export function looksLikeLongReference(text: string): boolean {
  return /^\d{5}(\/?[a-z]{1,2})?$/i.test(text);
}

/** As pictures have them: 12, 12a, 6:1, (3), B, 92055A, or a dash for a part that is not drawn. */
export function looksLikeReference(text: string): boolean {
  return REFERENCE.test(text) || looksLikeLongReference(text);
}

export function looksLikePrice(text: string): boolean {
  return /^(\p{Sc} ?[\d.,]+|[\d.,]+ ?\p{Sc}|(\d{1,3}[.,]\d{3}|\d{1,4})[.,]\d\d)$/u.test(text);
}

/** The figure in 2, (2), 2x or 2 pcs. */
export function unitsIn(text: string): string | undefined {
  return UNITS.exec(text)?.[1];
}

export function meansAsRequired(text: string): boolean {
  return AS_REQUIRED.test(text);
}

export function looksLikeQuantity(text: string): boolean {
  return (UNITS.test(text) && !looksLikePrice(text)) || meansAsRequired(text);
}

/** A part number has a digit and no long word, and is not a price. */
export function looksLikeNumber(text: string): boolean {
  const isWordy = /\s/.test(text) && /(^|\s)\p{L}{3,}|,/u.test(text);
  const isFigure = looksLikePrice(text) || UNITS.test(text);
  return text.length > 3 && /\d/.test(text) && !isWordy && !isFigure;
}

/** Harley-Davidson has part numbers such as 706, which only their place tells from a quantity. */
export function looksLikeShortNumber(text: string): boolean {
  return /^[1-9]\d\d$/.test(text);
}

/** It has too many digits for a word of a name, and is neither a size such as 10X125 nor a range of years. */
export function isPlainlyNumber(text: string): boolean {
  const isMeasure = /^\(|^m?[\d.]+([x×][\d.]+)+(mm)?,?$|^(19|20)\d\d[-–](19|20)?\d\d$/i.test(text);
  return looksLikeNumber(text) && text.replace(/\D/g, '').length > 4 && !isMeasure;
}
