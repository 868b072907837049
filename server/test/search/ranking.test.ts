import { afterAll, expect, test } from 'vitest';
import { writeParts } from '../../src/catalogue/parts/write-parts.ts';
import { ok, openTestShop } from '../support/shop.ts';
import { PARTS } from './judged/catalogue.ts';
import { JUDGEMENTS } from './judged/judgements.ts';

/** Judgements that the search does not meet yet. One that comes right must be taken off. */
const UNMET = ['break fluid', 'pads'];

const t = await openTestShop();
afterAll(() => t.close());
const parts = PARTS.map(({ part }) => part);
const ids = await t.db.transaction().execute((trx) => writeParts(trx, parts));
const keyOf = ({ _id }) => PARTS[ids.indexOf(Number(_id))].key;
const keysIn = (text = '') => text.split(' ').filter(Boolean);

const answers = [];
for (const [kind, judgements] of Object.entries(JUDGEMENTS)) {
  for (const [q, wanted, barred] of judgements) {
    const found = (await ok(t.visitor.get('/search', { filter: { q } }))).parts.map(keyOf);
    answers.push({ kind, q, wanted: keysIn(wanted), barred: keysIn(barred), found });
  }
}

function isMet({ wanted, found }) {
  const leading = found.slice(0, wanted.length);
  return wanted.length > 0 ? wanted.every((key) => leading.includes(key)) : found.length === 0;
}

test.each(Object.keys(JUDGEMENTS))('the wanted parts lead in the model-labelled queries: %s', (kind) => {
  const surprises = answers.filter((each) => each.kind === kind && isMet(each) === UNMET.includes(each.q));
  expect(surprises.map(({ q, found }) => `${q}: ${found.join(' ')}`)).toEqual([]);
});

test('no query shows a part that was judged wrong for it', () => {
  expect(answers.filter(({ barred, found }) => barred.some((key) => found.includes(key)))).toEqual([]);
});
