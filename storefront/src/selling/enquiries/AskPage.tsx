import type { ReactElement } from 'react';
import { diagramAddress } from '../../catalogue/diagrams/diagram-address.ts';
import { partAddress } from '../../catalogue/parts/part-address.ts';
import { buttonClass } from '../../platform/ui/Button.tsx';
import { AskForm } from './AskForm.tsx';
import { readSubject, type Subject } from './ask-address.ts';

function wayBack({ partId, seenIn, bike }: Subject): { label: string; link: string } {
  if (seenIn) return { label: 'Back to the diagram', link: diagramAddress(seenIn, bike, seenIn.ref) };
  if (partId) return { label: 'Back to the part', link: partAddress({ slug: partId }, bike) };
  return { label: 'Browse parts', link: '/parts' };
}

export function AskPage(): ReactElement {
  const subject = readSubject(new URLSearchParams(location.search));
  const { label, link } = wayBack(subject);
  return (
    <AskForm subject={subject}>
      <a href={link} className={buttonClass({ look: 'outline' })}>
        {label}
      </a>
    </AskForm>
  );
}
