// The fixed parts of an .xlsx file.

const HEAD = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const COLUMN_WIDTHS = [19, 21, 46, 19, 19];

/** The style with the text format, which keeps 0017 as it is when the cell is edited. */
export const TEXT_STYLE = 1;
export const TEXTS_FILE = 'xl/sharedStrings.xml';
export const TEXTS = { start: `${HEAD}<sst ${MAIN}>`, end: '</sst>' };

const columns = COLUMN_WIDTHS.map(
  (width, place) => `<col min="${place + 1}" max="${place + 1}" width="${width}" customWidth="1"/>`,
);

export const SHEET = {
  start: `${HEAD}<worksheet ${MAIN}><cols>${columns.join('')}</cols><sheetData>`,
  end: '</sheetData><ignoredErrors><ignoredError numberStoredAsText="1" sqref="A1:XFD1048576"/></ignoredErrors></worksheet>',
};

const STYLES = `<styleSheet ${MAIN}>
<fonts count="1"><font><sz val="12"/><name val="Calibri"/></font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="2"><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>
<xf numFmtId="49" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/></cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>`;

type Part = [kind: string, file: string];

export function sheetFile(place: number): string {
  return `xl/worksheets/sheet${place + 1}.xml`;
}

function relationships(parts: Part[], folder: string): string {
  const each = parts.map(
    ([kind, file], place) =>
      `<Relationship Id="rId${place + 1}" Type="${RELATIONS}/${kind}" Target="${file.slice(folder.length)}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${each.join('')}</Relationships>`;
}

function contentTypes(parts: Part[]): string {
  const each = parts.map(
    ([kind, file]) =>
      `<Override PartName="/${file}" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${kind}+xml"/>`,
  );
  const rels =
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>';
  const xml = '<Default Extension="xml" ContentType="application/xml"/>';
  return `<Types xmlns="${SCHEMAS}/package/2006/content-types">${rels}${xml}${each.join('')}</Types>`;
}

/** All files but the sheets and their texts, each with its name. The sheets' names must need no escaping. */
export function fixedFiles(sheetNames: string[]): [name: string, xml: string][] {
  const parts: Part[] = [
    ...sheetNames.map((_, place): Part => ['worksheet', sheetFile(place)]),
    ['styles', 'xl/styles.xml'],
    ['sharedStrings', TEXTS_FILE],
  ];
  const sheets = sheetNames.map(
    (name, place) => `<sheet name="${name}" sheetId="${place + 1}" r:id="rId${place + 1}"/>`,
  );
  return Object.entries({
    '[Content_Types].xml': contentTypes([['sheet.main', 'xl/workbook.xml'], ...parts]),
    '_rels/.rels': relationships([['officeDocument', 'xl/workbook.xml']], ''),
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets>${sheets.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relationships(parts, 'xl/'),
    'xl/styles.xml': STYLES,
  }).map(([name, xml]) => [name, HEAD + xml]);
}
