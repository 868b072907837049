import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { keyOf } from '@motorcycle-parts/shared/platform/text/fold';
import type { IdsOf } from './find-numbers.ts';
import { figureIn, markedCountIn, type Reading } from './readings.ts';
import type { Row } from './rows.ts';

/** A number may be written in pieces, as `15410 MFJ D01` is. */
const PIECES = [1, 2, 3, 4];

/** The numbers in a cell that reads like a line of its own, such as `and HF303 x3`. A description has no quantity. */
export function numbersOrderedIn({ cells }: Row): string[] {
  const cell = cells.find((each) => cells.length > 1 && !figureIn(each) && markedCountIn(each));
  return numbersInRemark(cell?.slice(0, LIMITS.search));
}

/** Everything in a remark that could be a number. One or two characters say nothing, even if they are a SKU. */
export function numbersInRemark(remark = ''): string[] {
  const words = remark.split(/[ ,;()+&]+/).map((word) => word.replace(/^\d+[x×*]|[x×*]\d+$/, ''));
  return words
    .flatMap((_, start) => PIECES.map((count) => words.slice(start, start + count).join(' ')))
    .filter((number) => keyOf(number).length > 2 && (/\d/.test(number) || !number.includes(' ')));
}

/** Whether a remark names another part, or has a quantity of its own, which may be that of an unknown part. */
export function asksForMore({ number, remark = '' }: Reading, inCells: string[], idsOf: IdsOf): boolean {
  const isAnother = (ids: number[]): boolean =>
    ids.length > 0 && !ids.some((id) => idsOf(number).includes(id));
  return (
    markedCountIn(remark) !== undefined || [...numbersInRemark(remark), ...inCells].map(idsOf).some(isAnother)
  );
}
