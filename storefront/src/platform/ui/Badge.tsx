import type { ReactElement, ReactNode } from 'react';

const TONES = {
  plain: 'bg-steel-100 text-graphite',
  dark: 'bg-ink text-white',
  accent: 'bg-accent text-white',
  success: 'bg-success text-white',
};

interface Props {
  tone?: keyof typeof TONES;
  children: ReactNode;
}

export function Badge({ tone = 'plain', children }: Props): ReactElement {
  return (
    <span className={`inline-block shrink-0 rounded-sm px-2 py-0.5 text-sm font-semibold ${TONES[tone]}`}>
      {children}
    </span>
  );
}
