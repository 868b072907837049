import { expect, test } from 'vitest';
import {
  addRows,
  changeRow,
  choose,
  place,
  removeRow,
  removeSpot,
  replaceList,
  skip,
  targetOf,
} from './drawing.ts';

const row = (ref: string, number = `N-${ref}`) => ({
  ref,
  number,
  partId: null,
  name: '',
  quantity: 1,
  remark: '',
});
const listOf = (...refs: string[]) =>
  addRows(
    { items: [], skipped: [] },
    refs.map((ref) => row(ref)),
  );
const at = (x: number) => ({ x, y: 0.5 });
const spots = ({ items }: ReturnType<typeof listOf>) =>
  items.map((item) => [item.ref, ...item.spots.map(({ x }) => x)]);

test('each click places the next reference that has no spot and was not skipped', () => {
  let drawing = listOf('1', '01', '2', '6:1', '12a');
  drawing = place(skip(place(drawing, at(0.1))), at(0.3));
  drawing = place(choose(drawing, '1'), at(0.2));
  expect(targetOf(drawing)).toBe('12a');
  drawing = place(place(drawing, at(0.4)), at(0.9));
  expect(spots(drawing)).toEqual([['1', 0.1, 0.2], ['1'], ['2'], ['6:1', 0.3], ['12a', 0.4]]);
  expect(targetOf(removeSpot(drawing, { ref: '1', place: 0 }))).toBeUndefined();
  expect(targetOf(removeSpot(drawing, { ref: '6:1', place: 0 }))).toBe('6:1');
});

test('spots belong to their reference, whichever of its rows changes or goes', () => {
  const drawing = place(place(listOf('1', '1', '2'), at(0.1)), at(0.2));
  expect(spots(removeRow(drawing, 0))).toEqual([
    ['1', 0.1],
    ['2', 0.2],
  ]);
  expect(spots(changeRow(drawing, 0, row('3')))).toEqual([['3'], ['1', 0.1], ['2', 0.2]]);
  expect(spots(changeRow(drawing, 2, row('3')))).toEqual([['1', 0.1], ['1'], ['3', 0.2]]);
});

test('a corrected list keeps the spots of its references, and a picked part while the number is the same', () => {
  let drawing = place(place(listOf('01', '12A'), at(0.1)), at(0.2));
  drawing = changeRow(changeRow(drawing, 0, { ...row('01', 'A-1'), partId: '7' }), 1, {
    ...row('12A'),
    partId: '8',
  });
  const corrected = replaceList(drawing, [row('1', 'a1'), row('2'), row('12a', 'B-2')]);
  expect(spots(corrected)).toEqual([['1', 0.1], ['2'], ['12a', 0.2]]);
  expect(corrected.items.map(({ partId }) => partId)).toEqual(['7', null, null]);
  expect(targetOf(corrected)).toBe('2');
});
