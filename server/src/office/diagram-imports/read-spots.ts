import type { Spot } from '@motorcycle-parts/shared/catalogue/diagrams/diagram-schemas';
import { Unreadable } from '../imports/files/unreadable.ts';
import { quoted } from '../imports/values/text.ts';
import type { Cells } from './column-names.ts';
import type { SheetDiagram } from './sheet-diagrams.ts';

export type Unit = 'fractions' | 'percentages' | 'pixels';

export interface Size {
  width: number;
  height: number;
}

const FIGURE = /^(-?\d*[.,]?\d+) ?(%|px)?$/i;
/** As many decimals as the shop stores, so that a spot that is read again equals the stored one. */
const STEPS = 100_000;

function figureIn(text: string): number {
  return Number(FIGURE.exec(text.normalize('NFKC').replace(/(?<=\d) (?=\d{3})/, ''))?.[1]?.replace(',', '.'));
}

function unitNamedIn(text: string): Unit | undefined {
  if (/%|percent|pct/i.test(text)) return 'percentages';
  if (/px|pixel/i.test(text)) return 'pixels';
  return /fraction/i.test(text) ? 'fractions' : undefined;
}

function largestIn({ rows }: SheetDiagram): number {
  return rows.reduce(
    (most, { cell }) => Math.max(most, figureIn(cell('x')) || 0, figureIn(cell('y')) || 0),
    0,
  );
}

/** The unit of figures that name none. Those up to 100 are pixels only if another diagram's plainly are. */
export function unitsOf(diagrams: SheetDiagram[], headingOf: Cells): (diagram: SheetDiagram) => Unit {
  const named = unitNamedIn(headingOf('x'));
  const hasPixels = diagrams.some((diagram) => largestIn(diagram) > 100);
  return (diagram) => {
    const written = diagram.rows.map(({ cell }) => unitNamedIn(cell('x'))).find(Boolean);
    const guessed = hasPixels ? 'pixels' : 'percentages';
    return named ?? written ?? (largestIn(diagram) <= 1 ? 'fractions' : guessed);
  };
}

function share(text: string, usual: Unit, pixels: number): number {
  const unit = unitNamedIn(text) ?? usual;
  const figure = figureIn(text);
  if (Number.isNaN(figure) || (unit === 'pixels' && /^[1-9][.,]\d{3}$/.test(text)))
    throw new Unreadable(
      `${quoted(text)} is not a clear position. Write it as 0.25, 25% or 1200, with no separator for thousands.`,
    );
  return figure / { fractions: 1, percentages: 100, pixels }[unit];
}

/** A box is given by its top left corner, and its spot is its middle. */
export function spotsOfRow(cell: Cells, unit: Unit, size: Size | undefined): Spot[] {
  if (!cell('x') && !cell('y')) return [];
  if (!cell('x') || !cell('y')) throw new Unreadable('A spot needs both x and y.');
  const along = (start: 'x' | 'y', side: keyof Size): number => {
    const pixels = size?.[side] ?? Number.NaN;
    const middle = share(cell(start), unit, pixels) + share(cell(side) || '0', unit, pixels) / 2;
    return Math.round(middle * STEPS) / STEPS;
  };
  const spot = { x: along('x', 'width'), y: along('y', 'height') };
  if (Number.isNaN(spot.x + spot.y)) return [];
  if (Math.min(spot.x, spot.y) < 0 || Math.max(spot.x, spot.y) > 1) {
    const picture = unit === 'pixels' && size ? `, which is ${size.width} by ${size.height}` : '';
    throw new Unreadable(
      `Read as ${unit}, the spot at ${cell('x')}, ${cell('y')} is outside the picture${picture}.`,
    );
  }
  return [spot];
}

export function statedSize({ rows }: SheetDiagram): Size | undefined {
  return rows
    .map(({ cell }) => ({ width: figureIn(cell('pictureWidth')), height: figureIn(cell('pictureHeight')) }))
    .find(({ width, height }) => [width, height].every((side) => Number.isInteger(side) && side > 0));
}
