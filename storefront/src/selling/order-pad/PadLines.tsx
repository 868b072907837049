import { counted } from '@motorcycle-parts/shared/platform/locale/locale';
import { ORDER_HOLDS } from '@motorcycle-parts/shared/selling/order-pad/pad-words';
import type { ReactElement } from 'react';
import { Notice } from '../../platform/ui/Notice.tsx';
import { Failed, Loading } from '../../platform/ui/States.tsx';
import { EnquiryButton } from '../enquiries/EnquiryButton.tsx';
import { SaveListButton } from '../saved-lists/SaveListButton.tsx';
import { AddBar } from './AddBar.tsx';
import { PadRow } from './PadRow.tsx';
import { hasPart } from './review.ts';
import type { Pad } from './use-pad.ts';

interface Props {
  pad: Pad;
  /** Tells her what was done, and takes the focus from a control that is gone with it. */
  onDone: (message: string) => void;
}

export function PadLines({ pad, onDone }: Props): ReactElement {
  const { lines, headings, more, error } = pad;
  if (error) return <Failed title="Your lines could not be read" error={error} retry={pad.retry} />;
  if (lines.length === 0 && pad.isBehind && pad.text.trim()) return <Loading />;
  if (lines.length === 0) {
    return (
      <p className="rounded-lg bg-paper px-6 py-8 text-center text-steel-700 lg:py-24">
        {headings.length > 0
          ? 'There are only headings so far, and no part numbers.'
          : 'Each line shows here with its part, your price and whether it is in stock.'}
      </p>
    );
  }

  const unknown = lines.filter(({ problem }) => problem?.code === 'not_found');
  const known = lines.filter(hasPart).map(({ part, quantity }) => ({ partId: part._id, quantity }));
  return (
    <div className="grid grid-cols-1 gap-3">
      {more > 0 && (
        <Notice>
          {ORDER_HOLDS} The rest of your list, {counted(more, 'line')}, stays on the pad for your next order.
        </Notice>
      )}
      {headings.length > 0 && (
        <p className="line-clamp-3 text-sm text-steel-700 wrap-anywhere">
          Read as headings: {headings.join(' · ')}
        </p>
      )}
      <div>
        <ul aria-label="Your lines" aria-busy={pad.isBehind} className="divide-y divide-steel-100">
          {lines.map((line, place) => (
            <PadRow
              // A corrected line keeps its place, and so the focus.
              key={place}
              line={line}
              onRemove={() => {
                pad.remove([line]);
                onDone(`Removed ${line.text}.`);
              }}
            />
          ))}
        </ul>
        <AddBar lines={lines} onAdd={pad.addAll} isAdding={pad.isAdding} />
      </div>
      <div className="flex flex-wrap items-center gap-2">
        {unknown.length > 0 && (
          <EnquiryButton
            lines={unknown.map(({ text }) => text)}
            onSent={(email) => {
              pad.remove(unknown);
              onDone(`Your enquiry is sent. We will answer to ${email}.`);
            }}
          />
        )}
        {known.length > 0 && <SaveListButton lines={known} leftOut={lines.length - known.length} />}
        <p className="ml-auto text-sm text-steel-700 max-lg:hidden">
          <kbd>Ctrl</kbd>+<kbd>Enter</kbd> adds to the basket
        </p>
      </div>
    </div>
  );
}
