import { expect, test } from 'vitest';
import { pageJson, withFindings } from '../../src/catalogue/search/page-json.ts';

test('a shared part carries the findings of each search, and none of the search before', () => {
  const part = Object.freeze({ _id: '1', name: 'Brake "Pads"' });
  const fits = { state: 'fits', notes: [], needsYear: false };
  for (const [fit, replaces] of [
    [fits],
    [{ ...fits }],
    [{ ...fits, notes: ['front'] }],
    [{ ...fits, notes: ['rear'] }],
    [{ ...fits, state: 'notListed' }],
    [{ ...fits, state: 'notListed', needsYear: true }],
    [fits, 'OLD-1'],
    [undefined, 'OLD-1'],
    [undefined, 'OLD-2'],
    [],
  ]) {
    const page = JSON.parse(pageJson([withFindings(part, fit, replaces), part]));
    expect(page).toEqual([{ ...part, fit, replaces }, part]);
  }
});
