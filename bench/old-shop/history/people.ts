import { modelKey } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import { fold } from '@motorcycle-parts/shared/platform/text/fold';
import { searchColumns } from '../../../server/src/people/users/users.ts';
import { flag } from '../../../server/src/platform/database/values.ts';
import { bike, nth } from '../../catalogue.ts';
import type { Timeline } from './timeline.ts';

export const OWNER_ID = 1;

const SYLLABLES = 'ba ké lo mi nu ra sö ti va zen dor fal gim hup jas pek qui wol xa yr cre ish ult'.split(
  ' ',
);
const COUNTRIES = ['NL', 'NL', 'NL', 'DE', 'NL', 'BE', 'NL'];
const TRADE_EVERY = 250;

export interface Person {
  /** Null for a guest. */
  id: number | null;
  name: string;
  email: string;
  phone: string;
  /** Empty unless she has a trade account. */
  company: string;
  address: Record<'name' | 'line1' | 'line2' | 'city' | 'region' | 'postalCode' | 'country', string>;
}

function word(number: number): string {
  const letters = [1, 23, 529].map((unit) => nth(SYLLABLES, Math.floor(number / unit))).join('');
  return letters.charAt(0).toUpperCase() + letters.slice(1);
}

/** Her name is made of syllables, and says that it is a sample. */
export function samplePerson(number: number): Person {
  const [first, last] = [word((number * 31) % 499), word((number * 7919) % 12_163)];
  const name = `${first} ${last} (sample)`;
  const street = { line1: `Sample Street ${1 + (number % 200)}`, line2: '', city: 'Sample Town', region: '' };
  return {
    id: null,
    name,
    email: fold(`${first}.${last}${number}@example.com`),
    phone: `555 01${String(number).padStart(6, '0')}`,
    company: '',
    address: { name, ...street, postalCode: String(1000 + (number % 9000)), country: nth(COUNTRIES, number) },
  };
}

export function signUp(time: Timeline, number: number): Person {
  const company = number % TRADE_EVERY === 0 ? `Sample Workshop ${number / TRADE_EVERY + 1}` : '';
  const person = { ...samplePerson(number), company };
  const { name, email, phone, address } = person;
  const { id } = time.add('users', {
    name,
    email,
    phone,
    company,
    ...searchColumns(person),
    role: 'customer',
    email_status: number % 5 === 4 ? 'unverified' : 'verified',
    trade: flag(company !== ''),
    credit_limit: company ? 10_000_000 : 0,
    created_at: time.now(),
  });
  time.put('addresses', { user_id: id, address: JSON.stringify(address) });
  if (number % 3 > 0) {
    const model = bike(number * 13);
    const year = 1998 + (number % 29);
    time.put('garage_bikes', { user_id: id, position: 0, ...model, model_key: modelKey(model), year });
  }
  mail(time, email, 'Confirm your e-mail address');
  return { ...person, id };
}

/** Logs a mail as sent. */
export function mail(time: Timeline, recipient: string, subject: string): void {
  const now = time.now();
  time.add('mails', { recipient, subject, content: '', attempts: 1, sent_at: now, created_at: now });
}
