import type { ReactElement } from 'react';
import type { BikeFields } from '../fitment/bike-address.ts';

const LABELS = { make: 'Make', model: 'Model', year: 'Year' };

interface Props {
  name: keyof BikeFields;
  value: string;
  options: (string | number)[] | undefined;
  disabled?: boolean;
  onChange: (value: string) => void;
}

export function BikeSelect({ name, value, options = [], disabled, onChange }: Props): ReactElement {
  // A bike from the garage or an address may have no parts, or its choices may not have come yet.
  const offered = new Set([...options.map(String), value].filter(Boolean));
  return (
    <select
      name={name}
      aria-label={LABELS[name]}
      value={value}
      disabled={disabled}
      onChange={({ target }) => onChange(target.value)}
      className="bar-field h-12 truncate rounded pr-8 pl-3 font-semibold outline-bar-accent outline-offset-2"
    >
      <option value="">{LABELS[name]}</option>
      {[...offered].map((option) => (
        <option key={option} value={option}>
          {option}
        </option>
      ))}
    </select>
  );
}
