import ReviewsIcon from '@mui/icons-material/StarOutline';
import type { ShopResource } from '../../people/roles/resource.tsx';
import { ReviewList } from './ReviewList.tsx';

export const reviewResource: ShopResource = {
  name: 'reviews',
  path: 'review',
  defaultFilter: { visibility: 'all' },
  label: 'Reviews',
  icon: ReviewsIcon,
  list: ReviewList,
  access: { list: 'reviews.moderate' },
};
