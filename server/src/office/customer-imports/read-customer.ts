import { emailField } from '@motorcycle-parts/shared/people/users/user-schemas';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { phoneProblem } from '@motorcycle-parts/shared/platform/places/phone';
import type { Address } from '@motorcycle-parts/shared/selling/delivery/delivery-schemas';
import { unguarded } from '../imports/values/sku.ts';
import { quoted, shortened } from '../imports/values/text.ts';
import type { Details, WrittenCustomer } from './customer-columns.ts';
import { readAddress } from './read-address.ts';

export interface Customer {
  row: number;
  email: string;
  /** Empty if the file has none. */
  name: string;
  phone: string;
  address?: Address;
  notes: string[];
  /** Why the row cannot be taken. */
  refusal?: string;
}

function nameOf({ firstName, lastName, name }: Details): string {
  return [firstName, lastName].filter(Boolean).join(' ') || name;
}

/** An account must have a name, which its owner can change. */
export function nameOrMailbox({ name, email }: Pick<Customer, 'name' | 'email'>): string {
  return name || email.slice(0, Math.min(email.indexOf('@'), LIMITS.name));
}

export function readCustomer({ row, groups, isTooWide }: WrittenCustomer): Customer {
  const { own, billing, defaultaddress, shipping } = groups;
  const first = (pick: (details: Details) => string): string =>
    [own, billing, defaultaddress, shipping].map(pick).find(Boolean) ?? '';
  const [written, name] = [first(({ email }) => email), first(nameOf)];
  const refused = (refusal: string): Customer => ({
    row,
    email: shortened(written),
    name: shortened(name),
    phone: '',
    notes: [],
    refusal,
  });

  if (isTooWide) return refused('It has more cells than the file has columns. Look for a stray separator.');
  if (!written) return refused('It has no e-mail address, which an account needs.');
  const email = emailField.safeParse(written).data;
  if (!email) return refused(`${quoted(written)} is not an e-mail address.`);
  if (name.length > LIMITS.name) return refused(`The name is longer than ${LIMITS.name} characters.`);

  const phone = unguarded(first((details) => details.phone));
  const isPhone = phone.length <= LIMITS.phone && !phoneProblem(phone, []);
  const places = [shipping, defaultaddress, billing, own]
    .filter(({ line1 }) => line1)
    .map((details) =>
      readAddress(details, shortened(nameOf(details), LIMITS.name - 1) || nameOrMailbox({ name, email })),
    );
  const { address, note } = places.find((place) => place.address) ?? places[0] ?? {};
  const phoneNote = phone && !isPhone && `${quoted(phone)} is no phone number, and is left out.`;
  return {
    row,
    email,
    name,
    phone: isPhone ? phone : '',
    address,
    notes: [note, phoneNote].flatMap((each) => each || []),
  };
}
