import { unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readWorkbook } from '../../src/office/imports/files/read-workbook.ts';
import { workbook } from './support.ts';

/** The rows of a workbook whose one sheet and shared texts are this XML. */
async function rowsOf(sheet: string, texts = '', encoding: BufferEncoding = 'utf8') {
  const files = unzipSync(workbook({ List: [['x']] }));
  files['xl/worksheets/sheet1.xml'] = Buffer.from(`\ufeff<x:worksheet>${sheet}</x:worksheet>`, encoding);
  files['xl/sharedStrings.xml'] = Buffer.from(`<sst>${texts}</sst>`);
  const [{ rows }] = await readWorkbook(Buffer.from(zipSync(files)));
  return rows.map(({ number, cells }) => [number, ...cells]);
}

test.each(['utf8', 'utf16le'] as const)(
  'cells are read as other programs write them, in %s',
  async (encoding) => {
    const texts = `<si><r><rPr><b/></rPr><t>R&amp;G </t></r><r><t xml:space="preserve">Č&#233;_x000D_
_x005F_x0041_</t></r><rPh><t>sound</t></rPh></si><si/><si><t><![CDATA[<b>]]></t></si>`;
    const sheet = `<x:sheetData>
    <x:row><x:c t="s"><x:v>0</x:v></x:c><x:c/><x:c t='s'><x:v>2</x:v></x:c></x:row>
    <x:row r="2"/>
    <x:row><x:c r="B3" t="inlineStr"><x:is><x:t>Žlutá</x:t></x:is></x:c><x:c t="b"><x:v>1</x:v></x:c></x:row>
    <x:row r="9"><x:c r="A9"><x:f t="shared" si="0"/></x:c><x:c r="C9" t="d"><x:v>1900-03-01T12:00:00</x:v></x:c></x:row>
    </x:sheetData><x:mergeCells><x:mergeCell ref="B3:B9"/></x:mergeCells>`;
    expect(await rowsOf(sheet, texts, encoding)).toEqual([
      [1, 'R&G Čé\n_x0041_', undefined, '<b>'],
      [3, undefined, 'Žlutá', 'true'],
      [9, '#FORMULA!', 'Žlutá', 61.5],
    ]);
  },
);

test('no row or text is lost where a large sheet is unpacked in pieces', async () => {
  const numbers = Array.from({ length: 4000 }, (_, place) => place);
  const texts = numbers.map((n) => `<si><t>Těsnění ${n}</t></si>`).join('');
  const sheet = numbers.map((n) => `<row><c t="s"><v>${n}</v></c><c><v>${n}.5</v></c></row>`).join('');
  expect(await rowsOf(sheet, texts)).toEqual(numbers.map((n) => [n + 1, `Těsnění ${n}`, n + 0.5]));
  await expect(rowsOf(sheet)).rejects.toThrow(/damaged/);
});
