import { expect, test } from 'vitest';
import { clashesOf } from './merge-edits.ts';
import { BLANK_PART } from './part-values.ts';

function clashes(name, ...values) {
  const [seen, typed, stored] = values.map((value) => ({ ...BLANK_PART, [name]: value }));
  return clashesOf([name], { seen, typed, stored });
}

const fitment = (...models) =>
  JSON.stringify(models.map((model) => ({ make: 'BMW', model, yearFrom: null, yearTo: null, note: '' })));

test('a field that nobody else changed, or that both changed alike, is no clash', () => {
  expect(clashes('price', '5.00', '6.00', '5.00')).toEqual([]);
  expect(clashes('price', '5.00', '6.00', '6.00')).toEqual([]);
});

test('a plain field keeps what was typed, and tells the other value', () => {
  expect(clashes('price', '5.00', '6.00', '7.00')).toEqual([
    { name: 'price', value: '6.00', news: 'Price: they changed it to “7.00”. The form still has yours.' },
  ]);
  expect(clashes('family', 'Boots', 'Shoes', '')[0].news).toContain('they emptied it');
});

test("pictures get both admins' additions, removals and alt texts, in the order that was typed", () => {
  const pictures = (...names) =>
    JSON.stringify(names.map((name) => ({ url: `/${name[0]}`, alt: name.slice(2) })));
  const [{ value }] = clashes(
    'images',
    pictures('a', 'b', 'c'),
    pictures('c mine', 'b', 'a', 'd'),
    pictures('a theirs', 'c too', 'e'),
  );
  expect(value).toBe(pictures('c mine', 'a theirs', 'd', 'e'));
});

test("a list gets both admins' additions and removals", () => {
  const [{ value, news }] = clashes(
    'fitment',
    fitment('F800', 'G310', 'K1600'),
    fitment('G310', 'K1600', 'R18', 'S1000'),
    fitment('F800', 'G310', 'R 18', 'C400'),
  );
  expect(value).toBe(fitment('G310', 'R18', 'S1000', 'C400'));
  expect(news).toContain(
    'added “BMW R 18, All years”, “BMW C400, All years” and removed “BMW K1600, All years”',
  );
  expect(clashes('numbers', 'A1\nB2', 'A1\nB2\nC3', 'B2\nD4\nE5\nF6\nG7')).toMatchObject([
    { value: 'B2\nC3\nD4\nE5\nF6\nG7', news: expect.stringContaining('“F6” and 1 more and removed “A1”') },
  ]);
});

test('a sale clashes as a whole, and quantity prices are merged by their quantities', () => {
  const sale = (price, until = '') => ({ price, from: '', until });
  expect(clashes('sale', sale('5.00'), sale('4.00'), sale('5.00'))).toEqual([]);
  expect(clashes('sale', sale('5.00'), sale('4.00'), sale('5.00', '2030-01-09'))).toMatchObject([
    { value: sale('4.00'), news: expect.stringContaining('changed it to “5.00 until Jan 9, 2030”') },
  ]);
  const breaks = (prices) =>
    JSON.stringify(Object.entries(prices).map(([quantity, price]) => ({ quantity, price })));
  const [{ value }] = clashes(
    'breaks',
    breaks({ 5: '9', 10: '8', 20: '7' }),
    breaks({ 5: '9', 10: '7.50', 20: '7' }),
    breaks({ 5: '8.50', 10: '7.75', 50: '6' }),
  );
  expect(value).toBe(breaks({ 5: '8.50', 10: '7.50', 50: '6' }));
});
