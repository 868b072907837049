import { expect, test } from 'vitest';
import { cutShortWords } from './statement-wording.ts';

test('a statement that is cut short says how much it leaves out', () => {
  expect(cutShortWords({ open: Array(1000), openCount: 1200, entries: Array(2), leftOut: 3 })).toEqual({
    open: 'These are the oldest 1,000 of 1,200 open invoices.',
    entries:
      "These are the period's last 2 entries. The 3 before them are in the opening balance. A shorter period lists them.",
  });
});
