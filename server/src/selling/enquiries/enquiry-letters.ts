import { describeSpot } from '@motorcycle-parts/shared/selling/enquiries/enquiry-words';
import type { Mail } from '../../platform/mail/queue-mail.ts';
import type { EnquiryRow } from './enquiry-tables.ts';

function question({ lines, diagram, bike, vin, message }: EnquiryRow): string[] {
  return [
    JSON.parse(lines).join('\n'),
    diagram && `Diagram: ${describeSpot(JSON.parse(diagram))}`,
    bike && `Bike: ${bike}`,
    vin && `VIN: ${vin}`,
    message,
  ].filter(Boolean);
}

export function ownerLetter(enquiry: EnquiryRow): Omit<Mail, 'to'> {
  return {
    subject: `New enquiry E${enquiry.id}`,
    paragraphs: [`${enquiry.name} (${enquiry.email}) asks about:`, ...question(enquiry)],
    action: { label: 'Open the enquiries', path: '/admin/enquiries' },
  };
}

/** Anyone can enter another's address, so an address that is not proven gets only the shop's own words. */
export function answerLetter(enquiry: EnquiryRow): Mail {
  const quoted = enquiry.email_proven ? ['You asked about:', ...question(enquiry)] : [];
  return {
    to: enquiry.email,
    subject: `Our answer to your enquiry E${enquiry.id}`,
    paragraphs: [enquiry.answer, ...quoted],
  };
}
