import { parseArgs } from 'node:util';
import { generateOldShop, OWNER } from './generate.ts';

// Makes the five-year-old shop in an empty DATA_DIR, and in DATABASE_URL if that is set.

const { DATA_DIR, DATABASE_URL = '' } = process.env;
if (!DATA_DIR) throw new Error('Set DATA_DIR to a new folder.');
const { scale } = parseArgs({ options: { scale: { type: 'string', default: '1' } } }).values;
await generateOldShop({ DATA_DIR, DATABASE_URL }, Number(scale));
console.log(`${DATA_DIR} has a shop of made-up data. Sign in as ${OWNER.email} with ${OWNER.password}.`);
