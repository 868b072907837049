const CELL_START = /(?<=^|[,;\t|]) */;
/** A quote that is a whole cell, or the first word of a line with no other. A quoted cell may start with a line break. */
const DITTO = /"(?!\r?\n[^",;\t|\n]+")(?= *(?:[,;\t|]|$))|^"(?= [^"\n]*$)/;
const QUOTED = /"[^"]*(?:""[^"]*)*"/;
const EITHER = new RegExp(`${CELL_START.source}(?:(${DITTO.source})|${QUOTED.source})`, 'gm');

/** Writes each " that is typed as a ditto mark as 〃, so that it does not open a quote and swallow the rows below. */
export function withSafeDittos(text: string): string {
  return text.replace(EITHER, (cell, ditto) => (ditto ? '〃' : cell));
}
