import { readFileSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { create, type Font } from 'fontkit';
import PDFDocument from 'pdfkit';

/** A4, in points. The footer is written in the bottom margin. */
export const PAGE = { left: 48, right: 547, width: 499, top: 48, bottom: 780 };

export const COLOURS = { ink: '#16191d', soft: '#59616b', line: '#e3e6e9', tint: '#f5f3ee' };

export interface Style {
  size?: number;
  strong?: boolean;
  colour?: string;
  align?: 'left' | 'right';
}

function openFont(url: string): Font {
  return create(readFileSync(new URL(url))) as Font;
}

const REGULAR = openFont(
  import.meta.resolve('@expo-google-fonts/noto-sans/400Regular/NotoSans_400Regular.ttf'),
);
const SEMIBOLD = openFont(
  import.meta.resolve('@expo-google-fonts/noto-sans/600SemiBold/NotoSans_600SemiBold.ttf'),
);

// pdfkit takes an opened font, and features that are switched off, although its types know neither. Reading a font's
// tables for these features takes longer than all the rest of a first PDF, and composed letters do not need them.
const [PLAIN, STRONG] = [REGULAR, SEMIBOLD] as unknown as [string, string];
const features = { kern: false, liga: false, ccmp: false, locl: false, mark: false, mkmk: false } as never;

/** Marks of writing direction and the like, which show nothing. */
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

function lettersOf(text: string): string[] {
  return [...text.normalize().replace(INVISIBLE, '')];
}

function hasGlyph(letter: string): boolean {
  return letter === '\n' || REGULAR.hasGlyphForCodePoint(letter.codePointAt(0) as number);
}

export function isPrintable(text: string): boolean {
  return lettersOf(text).every(hasGlyph);
}

const MISSING_LETTER = '\ufffd';

/** The note for a document with a character that cannot be printed, and otherwise nothing. */
export function missingLetterNote(document: object): string {
  return isPrintable(JSON.stringify(document))
    ? ''
    : `${MISSING_LETTER} stands for a character that this file's font lacks.`;
}

function printable(text: string): string {
  return lettersOf(text.replaceAll('\t', ' '))
    .map((letter) => (hasGlyph(letter) ? letter : MISSING_LETTER))
    .join('');
}

/** A PDF that is being written, from the top down. */
export class Paper {
  readonly pdf: PDFKit.PDFDocument;
  /** How far down the page is filled. */
  y = PAGE.top;

  constructor(title: string, author: string) {
    const info = { Title: title, Author: author };
    // Pages are turned by `makeRoom` alone, so pdfkit is given no margins to turn them at.
    this.pdf = new PDFDocument({ size: 'A4', margin: 0, font: PLAIN, lang: 'en', bufferPages: true, info });
  }

  private styled({ size = 9.5, strong, colour = COLOURS.ink }: Style): PDFKit.PDFDocument {
    return this.pdf
      .font(strong ? STRONG : PLAIN)
      .fontSize(size)
      .fillColor(colour);
  }

  widthOf(text: string, style: Style = {}): number {
    return this.styled(style).widthOfString(printable(text), { features });
  }

  heightOf(text: string, width: number, style: Style = {}): number {
    return this.styled(style).heightOfString(printable(text), { width, features });
  }

  /** Wraps the text to the width, and gives the place below it. */
  write(text: string, x: number, y: number, width: number, style: Style = {}): number {
    return text
      ? this.styled(style).text(printable(text), x, y, { width, align: style.align, features }).y
      : y;
  }

  rule(colour: string, weight = 0.5, left = PAGE.left): void {
    this.pdf.rect(left, this.y, PAGE.right - left, weight).fill(colour);
    this.y += weight;
  }

  /** Turns the page unless this much fits on it, and tells whether it did. */
  makeRoom(height: number): boolean {
    if (this.y + height <= PAGE.bottom) return false;
    this.pdf.addPage();
    this.y = PAGE.top;
    return true;
  }

  /** Ends each page with these words and its number. */
  finish(footer: string): Promise<Buffer> {
    const { count } = this.pdf.bufferedPageRange();
    const [y, style] = [PAGE.bottom + 18, { size: 8, colour: COLOURS.soft }];
    for (let page = 0; page < count; page++) {
      this.pdf.switchToPage(page);
      this.write(footer, PAGE.left, y, PAGE.width, style);
      this.write(`Page ${page + 1} of ${count}`, PAGE.left, y, PAGE.width, { ...style, align: 'right' });
    }
    this.pdf.end();
    return buffer(this.pdf);
  }
}
