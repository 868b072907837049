import type { Review } from '@motorcycle-parts/shared/selling/reviews/review-schemas';
import StarIcon from '@mui/icons-material/Star';
import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { DataTable, Link } from 'react-admin';
import type { ShopResource } from '../../people/roles/resource.tsx';
import { ActionButton } from '../../platform/actions/ActionButton.tsx';
import { DeleteButton } from '../../platform/actions/RecordButtons.tsx';
import { When } from '../../platform/display/figures.tsx';
import { Badge, Clamp, Detail } from '../../platform/display/Text.tsx';
import { visibilityFilter } from '../../platform/lists/filters.tsx';
import { ListPage } from '../../platform/lists/ListPage.tsx';
import { ActionsColumn, DateColumn } from '../../platform/lists/Table.tsx';
import { COLOURS } from '../../platform/theme/colours.ts';

const Column = DataTable.Col<Review>;

// A rating can be any number, so it is shown as one, and not as a row of stars.
function ratingCell({ rating }: Review): ReactElement {
  return (
    <Box sx={{ display: 'flex', alignItems: 'center', gap: 0.5, fontWeight: 600 }}>
      <StarIcon fontSize="small" sx={{ color: COLOURS.racing }} />
      {rating}
    </Box>
  );
}

function authorCell({ name, email, sample }: Review): ReactElement {
  return (
    <>
      <strong>
        <Clamp lines={1}>{name}</Clamp>
      </strong>
      <Detail lines={1}>{sample ? `Sample · ${email}` : email}</Detail>
    </>
  );
}

function commentCell(review: Review): ReactElement {
  return (
    <>
      <div className="narrow">{authorCell(review)}</div>
      {review.part && (
        <Link to={`/parts/${review.part._id}`} color="inherit">
          <Clamp lines={1}>{review.part.name}</Clamp>
        </Link>
      )}
      <div className="phone">{ratingCell(review)}</div>
      {review.verified && <Badge tone="good">verified purchase</Badge>}{' '}
      {review.hidden && <Badge tone="strong">hidden</Badge>}{' '}
      {review.replaced && <Badge>replaced by a later one</Badge>}
      <Box sx={{ whiteSpace: 'pre-line', py: 0.5 }}>{review.comment}</Box>
      <Detail className="narrow">
        <When at={review.createdAt} />
      </Detail>
    </>
  );
}

function actions({ _id: id, name, hidden, replaced }: Review): ReactElement {
  const label = hidden ? 'Show' : 'Hide';
  return (
    <>
      {!replaced && (
        <ActionButton
          label={label}
          size="small"
          aria-label={`${label} the review by ${name}`}
          update={`reviews/${id}`}
          data={{ hidden: !hidden }}
          done={hidden ? 'Review shown' : 'Review hidden'}
          sx={{ alignSelf: 'center' }}
        />
      )}
      <DeleteButton
        inList
        id={id}
        what={`the review by ${name}`}
        consequence="It leaves the shop, and cannot be brought back."
      />
    </>
  );
}

function ReviewList(): ReactElement {
  return (
    <ListPage
      title="Reviews"
      search="Name, part or comment"
      filters={[visibilityFilter]}
      empty={{
        title: 'No reviews yet',
        text: "What customers write appears here, and on the shop's home page.",
      }}
    >
      <Column source="name" label="Customer" className="wide" sx={{ width: 260 }} render={authorCell} />
      <Column source="rating" className="roomy" sx={{ width: { lg: 100 } }} render={ratingCell} />
      <Column label="Comment" render={commentCell} />
      <DateColumn source="createdAt" label="Written" />
      <ActionsColumn render={actions} />
    </ListPage>
  );
}

export const reviewResource: ShopResource = {
  name: 'reviews',
  path: 'review',
  defaultFilter: { visibility: 'all' },
  label: 'Reviews',
  list: ReviewList,
  access: { list: 'reviews.moderate' },
};
