import type { Review } from '@motorcycle-parts/shared/selling/reviews/review-schemas';
import { type ReactElement, useState } from 'react';
import { partAddress } from '../../catalogue/parts/part-address.ts';
import { Badge } from '../../platform/ui/Badge.tsx';
import { Icon } from '../../platform/ui/Icon.tsx';
import { Stars } from './Stars.tsx';

const EXCERPT_LENGTH = 240;

function Comment({ text }: { text: string }): ReactElement {
  const [open, setOpen] = useState(false);
  const long = text.length > EXCERPT_LENGTH || text.split('\n').length > 6;
  return (
    <div className="mt-4 mb-5 grow">
      <p className={`text-lg leading-snug whitespace-pre-line ${long && !open ? 'line-clamp-6' : ''}`}>
        {text}
      </p>
      {long && (
        <button type="button" aria-expanded={open} onClick={() => setOpen(!open)} className="link mt-2">
          {open ? 'Read less' : 'Read more'}
        </button>
      )}
    </div>
  );
}

export function ReviewCard({ review }: { review: Review }): ReactElement {
  return (
    <article className="flex min-w-0 flex-col rounded-lg bg-white p-6">
      <div className="flex h-6 items-center justify-between">
        <Stars rating={review.rating} />
        {review.sample && <Badge>Sample</Badge>}
      </div>
      {review.part && (
        <a href={partAddress(review.part)} className="link mt-3 line-clamp-2 wrap-anywhere">
          {review.part.name}
        </a>
      )}
      {review.verified && (
        <p className="mt-1 flex items-center gap-1.5 text-sm font-semibold text-success">
          <Icon name="check-decagram" className="size-4" />
          verified purchase
        </p>
      )}
      <Comment text={review.comment} />
      <h3 className="title border-t border-steel-100 pt-4 text-xl">{review.name}</h3>
      {/* The specification labels both the address and the rating "Comments". */}
      <p className="mt-1 text-sm text-steel-700">Comments: {review.email}</p>
      <p className="text-sm text-steel-700">Comments: {review.rating}</p>
    </article>
  );
}
