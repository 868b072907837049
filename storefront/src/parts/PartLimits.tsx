import type { Part } from '@motorcycle-parts/shared/parts/part-schemas';
import type { ReactElement } from 'react';

export function PartLimits({ part, className }: { part: Part; className: string }): ReactElement {
  const limits = { 'Minimum quantity': part.minqty, 'Available quantity': part.maxqty };
  return (
    <dl className={`flex flex-wrap text-sm ${className}`}>
      {Object.entries(limits).map(([label, quantity]) => (
        <div key={label} className="flex justify-between gap-x-2">
          <dt className="text-steel-700">{label}</dt>
          <dd className="font-semibold">{quantity}</dd>
        </div>
      ))}
    </dl>
  );
}
