import { describeBike } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import type { Customer } from '@motorcycle-parts/shared/selling/customers/customer-schemas';
import { addressLines } from '@motorcycle-parts/shared/selling/delivery/address-lines';
import type { ReactElement, ReactNode } from 'react';
import { ContactLinks } from '../../people/users/ContactLinks.tsx';
import { PersonalDataLink } from '../../people/users/PersonalDataLink.tsx';
import { Entries } from '../../platform/display/Entries.tsx';
import { Detail } from '../../platform/display/Text.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { TextLines } from '../sheets/TextLines.tsx';

export function ContactCard({
  customer: { name, email, phone, address },
}: {
  customer: Customer;
}): ReactElement {
  return (
    <Section title="Contact">
      <ContactLinks {...{ name, email, phone }} />
      {address && (
        <div>
          <Detail>Last delivered to</Detail>
          <TextLines lines={addressLines(address)} />
        </div>
      )}
      <PersonalDataLink email={email} />
    </Section>
  );
}

export function BikesCard({ customer: { bikes } }: { customer: Customer }): ReactNode {
  if (bikes.length === 0) return null;
  return (
    <Section title="Bikes">
      <Entries items={bikes.map(describeBike)} entry={(bike) => ({ key: bike, title: bike })} />
    </Section>
  );
}
