import { formatDay } from '@motorcycle-parts/shared/platform/locale/locale';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import type { OpenInvoice, Statement } from '@motorcycle-parts/shared/selling/statements/statement-schemas';
import {
  AGES,
  accountName,
  ageWords,
  balanceWords,
  cutShortWords,
  daysWords,
  entryDetail,
  entryTitle,
} from '@motorcycle-parts/shared/selling/statements/statement-wording';
import type { Frame } from '../../platform/pdf/draw-document.ts';
import { drawFramed, party } from '../../platform/pdf/draw-document.ts';
import { drawRows } from '../../platform/pdf/draw-rows.ts';
import type { Style } from '../../platform/pdf/paper.ts';
import { COLOURS, missingLetterNote, PAGE, type Paper } from '../../platform/pdf/paper.ts';
import type { PdfTask } from '../../platform/pdf/pdf-process.ts';

export interface StatementPaper extends Statement {
  /** Each is a name and the lines below it. */
  seller: string[];
  buyer: string[];
}

declare module '../../platform/pdf/pdf-process.ts' {
  interface PdfDocuments {
    statement: StatementPaper;
  }
}

const HEADING: Style = { size: 12, strong: true };
const NOTE: Style = { size: 8.5, colour: COLOURS.soft };
/** A heading is never left alone at the foot of a page. */
const ROOM_FOR_A_TABLE = 100;

function drawHeading(paper: Paper, heading: string, note: string): void {
  paper.makeRoom(ROOM_FOR_A_TABLE);
  const below = paper.write(heading, PAGE.left, paper.y, PAGE.width, HEADING);
  paper.y = paper.write(note, PAGE.left, below, PAGE.width, NOTE) + 6;
}

function drawAges(paper: Paper, { ages, currency }: Statement): void {
  const [height, width, padding] = [44, PAGE.width / AGES.length, 8];
  paper.makeRoom(height);
  paper.pdf.roundedRect(PAGE.left, paper.y, PAGE.width, height, 3).fill(COLOURS.tint);
  for (const [index, age] of AGES.entries()) {
    const [x, room] = [PAGE.left + index * width + padding, width - padding];
    const label = ageWords(age);
    const amount = formatMoney(ages[age], currency);
    const style = ages[age] ? { size: 10.5, strong: true } : { ...NOTE, size: 10.5 };
    const size = Math.min(style.size, (style.size * (room - 1)) / paper.widthOf(amount, style));
    paper.write(amount, x, paper.write(label, x, paper.y + padding, room, NOTE) + 1, room, {
      ...style,
      size,
    });
  }
  paper.y += height + 10;
}

/** It stands on the first page, however long the tables are. */
function drawHowToPay(paper: Paper, { howToPay }: Statement): void {
  const [style, indent] = [{ size: 9 }, 62];
  const width = PAGE.width - indent;
  const fits = paper.y + paper.heightOf(howToPay, width, style) <= PAGE.bottom;
  const text = fits ? howToPay : howToPay.replace(/\s+/g, ' ');
  paper.makeRoom(paper.heightOf(text, width, style));
  paper.write('How to pay', PAGE.left, paper.y, indent, { ...style, strong: true });
  paper.y = paper.write(text, PAGE.left + indent, paper.y, width, style) + 16;
}

function drawOpen(paper: Paper, statement: Statement): void {
  const money = (amount: number): string => formatMoney(amount, statement.currency);
  drawHeading(paper, 'Open invoices', cutShortWords(statement).open);
  drawRows(
    paper,
    statement.open.map((each) => ({ ...each, name: `${each.number} · ${entryDetail(each)}`, sku: '' })),
    [
      { label: 'Due', cell: ({ dueOn }) => formatDay(dueOn) },
      ...(statement.overdue
        ? [
            {
              label: 'Late',
              cell: ({ daysOverdue }: OpenInvoice) => (daysOverdue ? daysWords(daysOverdue) : ''),
            },
          ]
        : []),
      { label: 'Total', cell: ({ total }) => money(total) },
      { label: 'To pay', cell: ({ open }) => money(open) },
    ],
    { label: 'Date', cell: ({ date }) => formatDay(date) },
  );
  paper.y += 16;
}

function drawEntries(paper: Paper, statement: Statement): void {
  const { from, to, opening, closing, entries, leftOut, currency } = statement;
  const rows: { name: string; date?: string; amount?: number; balance: number }[] = [
    { name: 'Opening balance', date: leftOut ? undefined : from, balance: opening },
    ...entries.map((entry) => ({ ...entry, name: `${entryTitle(entry)} · ${entryDetail(entry)}` })),
    { name: 'Closing balance', date: to, balance: closing },
  ];
  drawHeading(paper, `Entries from ${formatDay(from)} to ${formatDay(to)}`, cutShortWords(statement).entries);
  drawRows(
    paper,
    rows.map((row) => ({ ...row, sku: '' })),
    [
      { label: 'Amount', cell: ({ amount }) => (amount === undefined ? '' : formatMoney(amount, currency)) },
      { label: 'Balance', cell: ({ balance }) => formatMoney(balance, currency) },
    ],
    { label: 'Date', cell: ({ date }) => (date ? formatDay(date) : '') },
  );
}

function frameOf(statement: StatementPaper): Frame {
  const { date, seller, buyer, balance, overdue, creditLimit, currency } = statement;
  const money = (amount: number): string => formatMoney(amount, currency);

  const { label, amount } = balanceWords(statement);
  const notes = [
    balance < 0 ? 'Your credit goes towards your next invoice.' : '',
    `Payments settle the oldest invoices first. Amounts are in ${currency}.`,
    missingLetterNote(statement),
  ];
  return {
    title: 'Statement',
    number: `of ${formatDay(date)} for ${accountName(statement).slice(0, 60)}`,
    author: seller[0] ?? '',
    facts: {
      Date: formatDay(date),
      [label]: amount,
      ...(overdue > 0 && { Overdue: money(overdue) }),
      ...(creditLimit > 0 && {
        Terms: statement.termsDays ? daysWords(statement.termsDays) : 'Due at once',
        'Credit limit': money(creditLimit),
        Available: statement.stopped ? 'Account stopped' : money(statement.available),
      }),
    },
    parties: [party('From', seller), party('To', buyer)],
    sums: {},
    total: { label: `${label}, ${formatDay(date)}`, amount },
    notes: notes.filter(Boolean),
  };
}

export function drawStatement({ statement, ...letterhead }: PdfTask<'statement'>): Promise<Buffer> {
  return drawFramed(
    letterhead,
    () => frameOf(statement),
    (paper) => {
      if (statement.overdue > 0) drawAges(paper, statement);
      if (statement.balance > 0) drawHowToPay(paper, statement);
      if (statement.open.length > 0) drawOpen(paper, statement);
      drawEntries(paper, statement);
    },
  );
}
