import { Unreadable } from './unreadable.ts';

const SAMPLE_CHARACTERS = 4096;
const XML_ROOT = /^\s*(?:<\?[^>]*>\s*|<!--[\s\S]*?-->\s*)*<(?:\w+:)?(\w+)/;

const INSTEAD = 'Ask the supplier for a CSV or Excel sheet with';
const XML_KINDS: Record<string, string> = {
  aces: `This is ACES XML. It names vehicles by ids that only the Auto Care Association's licensed vehicle table explains, so the shop cannot read it. ${INSTEAD} part number, make, model and years.`,
  pies: `This is PIES XML, which the shop does not read. ${INSTEAD} part number, name and price.`,
};

/** Refuses what is plainly no list, by the start of its text, and says what to send instead. */
export function refuseOtherFiles(text: string): void {
  const sample = text.slice(0, SAMPLE_CHARACTERS);
  const controls = sample.match(/[^\P{Cc}\t\n\r\0\x80-\x9f]/gu)?.length ?? 0;
  if (sample.startsWith('%PDF') || controls > Math.max(sample.length / 50, 4)) {
    throw new Unreadable('This is not a CSV, TSV, .xlsx or .xls file. Save the list as one of those.');
  }
  const root = XML_ROOT.exec(sample)?.[1]?.toLowerCase() ?? '';
  if (Object.hasOwn(XML_KINDS, root)) throw new Unreadable(XML_KINDS[root] as string);
  // Spreadsheets save XML and HTML of their own, which are read as workbooks.
  if (root && /^\s*<\?xml/.test(sample) && !/^(workbook|html|table|document)$/.test(root)) {
    throw new Unreadable(`This is XML, but not a spreadsheet. ${INSTEAD} one row for each part.`);
  }
}
