import { paletteOf } from '@motorcycle-parts/shared/platform/brand/palette';
import { setLocale } from '@motorcycle-parts/shared/platform/locale/locale';
import { sum } from '@motorcycle-parts/shared/platform/money/share';
import { drawLetterhead } from './draw-letterhead.ts';
import { type Column, drawRows, type NamedRow } from './draw-rows.ts';
import { COLOURS, isPrintable, PAGE, Paper, type Style } from './paper.ts';
import type { Letterhead } from './pdf-process.ts';

const SPACE = 22;
const SOFT: Style = { colour: COLOURS.soft };
const TOTAL: Style = { size: 12, strong: true };
/** The facts at the top and the sums at the end stand in a column of this width, on the right. */
const SIDE = 220;
const SIDE_LEFT = PAGE.right - SIDE;

interface Party {
  heading: string;
  name: string;
  lines: string[];
}

export function party(heading: string, [name = '', ...lines]: string[]): Party {
  return { heading, name, lines };
}

/** All that a document says around its tables. */
export interface Frame {
  title: string;
  number: string;
  author: string;
  facts: Record<string, string>;
  parties: Party[];
  sums: Record<string, string>;
  total: { label: string; amount: string };
  notes: string[];
}

export interface Wording<Row extends NamedRow> extends Frame {
  rows: Row[];
  columns: Column<Row>[];
}

function drawPair(paper: Paper, label: string, value: string, labelStyle: Style, valueStyle: Style): void {
  const belowLabel = paper.write(label, SIDE_LEFT, paper.y, SIDE, labelStyle);
  const taken = paper.widthOf(label, labelStyle) + 8;
  // A value that is too wide for its label's line gets one of its own.
  const y = taken + paper.widthOf(value, valueStyle) > SIDE ? belowLabel : paper.y;
  paper.y = paper.write(value, SIDE_LEFT, y, SIDE, { ...valueStyle, align: 'right' }) + 2;
}

async function drawHead(paper: Paper, letterhead: Letterhead, { title, facts }: Frame): Promise<void> {
  const room = PAGE.width - SIDE - SPACE;
  const belowLetterhead = await drawLetterhead(paper, letterhead, room);
  const belowTitle = paper.write(title, PAGE.left, belowLetterhead + 8, room, { size: 26, strong: true });
  for (const [label, value] of Object.entries(facts)) drawPair(paper, label, value, SOFT, { strong: true });
  paper.y = Math.max(paper.y, belowTitle) + 12;
  paper.rule(paletteOf(letterhead.brand.appearance.accent).mark, 3);
  paper.y += SPACE;
}

function drawParties(paper: Paper, parties: Party[]): void {
  const step = (PAGE.width + SPACE) / parties.length;
  const width = step - SPACE;
  const ends = parties.map(({ heading, name, lines }, index) => {
    const x = PAGE.left + index * step;
    const belowHeading = paper.write(heading, x, paper.y, width, { ...SOFT, size: 8, strong: true });
    const belowName = paper.write(name, x, belowHeading + 3, width, { strong: true });
    // An address of more lines than a page holds is run together, in small type.
    const fits = belowName + paper.heightOf(lines.join('\n'), width) <= PAGE.bottom;
    return paper.write(lines.join(fits ? '\n' : ', '), x, belowName, width, fits ? {} : { size: 6 });
  });
  paper.y = Math.max(...ends) + SPACE;
}

function drawEnd(paper: Paper, { sums, total, notes }: Frame): void {
  const [line, note] = [15, { size: 8.5 }];
  const pairs = Object.entries(sums);
  const notesHeight = sum(notes, (text) => paper.heightOf(text, PAGE.width, note) + 3);
  paper.y += 12;
  paper.makeRoom((pairs.length + 2) * line + SPACE + notesHeight);
  for (const [label, amount] of pairs) {
    paper.makeRoom(4 * line);
    drawPair(paper, label, amount, SOFT, {});
  }
  paper.y += 4;
  paper.rule(COLOURS.ink, 0.5, SIDE_LEFT);
  paper.y += 6;
  drawPair(paper, total.label, total.amount, TOTAL, TOTAL);
  paper.y += SPACE;
  paper.makeRoom(notesHeight);
  for (const text of notes) paper.y = paper.write(text, PAGE.left, paper.y, PAGE.width, note) + 3;
}

/** `word` is asked again in English if the locale writes amounts or dates in a script that the font lacks. */
export async function drawFramed<Words extends Frame>(
  letterhead: Letterhead,
  word: () => Words,
  drawMiddle: (paper: Paper, wording: Words) => void,
): Promise<Buffer> {
  setLocale(letterhead.locale);
  const { total, facts } = word();
  if (!isPrintable(total.amount + facts.Date)) setLocale('en');
  const wording = word();
  const name = `${wording.title} ${wording.number}`;
  const paper = new Paper(name, wording.author);
  await drawHead(paper, letterhead, wording);
  drawParties(paper, wording.parties);
  drawMiddle(paper, wording);
  drawEnd(paper, wording);
  return paper.finish(name);
}

/** A document of one table. */
export function drawDocument<Row extends NamedRow>(
  letterhead: Letterhead,
  word: () => Wording<Row>,
): Promise<Buffer> {
  return drawFramed(letterhead, word, (paper, { rows, columns }) => drawRows(paper, rows, columns));
}
