import type { NewReview } from '@motorcycle-parts/shared/selling/reviews/review-schemas';
import type { Author } from '../../selling/reviews/reviews.ts';

export const SAMPLE_AUTHOR: Author = { id: null, name: 'Sample review', email: 'sample@example.com' };

/** A part is named by its slug. */
export const SAMPLE_REVIEWS: NewReview[] = [
  {
    rating: 5,
    partId: 'clutch-cable',
    comment: 'The clutch cable was the right length and went on in twenty minutes.',
  },
  {
    rating: 4,
    partId: 'carburetor-rebuild-kit',
    comment: 'Good rebuild kit with every gasket in it. A diagram of the jets would have helped.',
  },
  {
    rating: 5,
    partId: 'engine-oil-10w-40',
    comment: 'Ordered oil and a filter in the morning and collected them after work.',
  },
  {
    rating: 5,
    partId: 'renthal-chain-sprocket-kit',
    comment: 'The chain and sprockets came as a matched set, and the stock shown was right.',
  },
];
