import type { Review } from '@motorcycle-parts/shared/selling/reviews/review-schemas';
import StarIcon from '@mui/icons-material/Star';
import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { DataTable, Link, useUpdate } from 'react-admin';
import { ActionButton } from '../../platform/actions/ActionButton.tsx';
import { DeleteButton } from '../../platform/actions/DeleteButton.tsx';
import type { Row } from '../../platform/api/data-provider.ts';
import { Badge } from '../../platform/display/Badge.tsx';
import { Clamp } from '../../platform/display/Clamp.tsx';
import { Detail } from '../../platform/display/Detail.tsx';
import { When } from '../../platform/display/When.tsx';
import { Notice } from '../../platform/layout/States.tsx';
import { searchFilter, visibilityFilter } from '../../platform/lists/filters.tsx';
import { ListPage } from '../../platform/lists/ListPage.tsx';
import { ActionsColumn, DateColumn, Table } from '../../platform/lists/Table.tsx';
import { COLOURS } from '../../platform/theme/colours.ts';

const Column = DataTable.Col<Row<Review>>;

const filters = [searchFilter('Name, part or comment'), visibilityFilter];

const empty = (
  <Notice title="No reviews yet" text="What customers write appears here, and on the shop's home page." />
);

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
      <Detail>
        <Clamp lines={1}>{sample ? `Sample · ${email}` : email}</Clamp>
      </Detail>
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

function ReviewButtons({ review }: { review: Row<Review> }): ReactElement {
  const { id, name, hidden, replaced } = review;
  const [update] = useUpdate('reviews', { id, data: { hidden: !hidden } }, { returnPromise: true });
  const label = hidden ? 'Show' : 'Hide';
  return (
    <>
      {!replaced && (
        <ActionButton
          size="small"
          aria-label={`${label} the review by ${name}`}
          run={async () => update()}
          done={hidden ? 'Review shown' : 'Review hidden'}
          sx={{ alignSelf: 'center' }}
        >
          {label}
        </ActionButton>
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

export function ReviewList(): ReactElement {
  return (
    <ListPage title="Reviews" sort={{ field: 'createdAt', order: 'DESC' }} filters={filters} empty={empty}>
      <Table>
        <Column source="name" label="Customer" className="wide" sx={{ width: 260 }} render={authorCell} />
        <Column source="rating" className="roomy" sx={{ width: { lg: 100 } }} render={ratingCell} />
        <Column label="Comment" render={commentCell} />
        <DateColumn source="createdAt" label="Written" />
        <ActionsColumn<Review> render={(review) => <ReviewButtons review={review} />} />
      </Table>
    </ListPage>
  );
}
