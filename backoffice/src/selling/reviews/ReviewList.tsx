import { api } from '@motorcycle-parts/shared/platform/api/client';
import type { Review } from '@motorcycle-parts/shared/selling/reviews/review-schemas';
import StarIcon from '@mui/icons-material/Star';
import Box from '@mui/material/Box';
import Link from '@mui/material/Link';
import Stack from '@mui/material/Stack';
import type { ReactElement } from 'react';
import { DataTable } from 'react-admin';
import { Link as RouterLink } from 'react-router-dom';
import { ActionButton } from '../../platform/actions/ActionButton.tsx';
import { DeleteButton } from '../../platform/actions/DeleteButton.tsx';
import type { Row } from '../../platform/api/data-provider.ts';
import { Badge } from '../../platform/display/Badge.tsx';
import { Clamp } from '../../platform/display/Clamp.tsx';
import { Detail } from '../../platform/display/Detail.tsx';
import { When } from '../../platform/display/When.tsx';
import { ChoiceField } from '../../platform/forms/Field.tsx';
import { Notice } from '../../platform/layout/States.tsx';
import { Filters } from '../../platform/lists/Filters.tsx';
import { ListPage } from '../../platform/lists/ListPage.tsx';
import { ACTIONS_LABEL, Table } from '../../platform/lists/Table.tsx';
import { COLOURS } from '../../platform/theme/colours.ts';

const Column = DataTable.Col<Row<Review>>;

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
        <Link component={RouterLink} to={`/parts/${review.part._id}`} color="inherit">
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

function actionsCell({ id, name, hidden, replaced }: Row<Review>): ReactElement {
  const label = hidden ? 'Show' : 'Hide';
  return (
    <Stack
      direction={{ xs: 'column', sm: 'row' }}
      sx={{ alignItems: 'center', justifyContent: 'flex-end', gap: 0.5 }}
    >
      {!replaced && (
        <ActionButton
          size="small"
          aria-label={`${label} the review by ${name}`}
          run={() => api(`/review/${id}`, { method: 'PUT', body: { hidden: !hidden } })}
          done={hidden ? 'Review shown' : 'Review hidden'}
        >
          {label}
        </ActionButton>
      )}
      <DeleteButton
        inList
        resource="reviews"
        id={id}
        what={`the review by ${name}`}
        consequence="It leaves the shop, and cannot be brought back."
      />
    </Stack>
  );
}

export function ReviewList(): ReactElement {
  return (
    <ListPage
      title="Reviews"
      sort={{ field: 'createdAt', order: 'DESC' }}
      filters={
        <Filters searches="Name, part or comment">
          <ChoiceField
            source="visibility"
            label="Visibility"
            emptyLabel="All"
            choices={{ visible: 'In the shop', hidden: 'Hidden' }}
          />
        </Filters>
      }
      empty={
        <Notice
          title="No reviews yet"
          text="What customers write appears here, and on the shop's home page."
        />
      }
    >
      <Table>
        <Column source="name" label="Customer" className="wide" sx={{ width: 260 }} render={authorCell} />
        <Column
          source="rating"
          label="Rating"
          className="roomy"
          sx={{ width: { lg: 100 } }}
          render={ratingCell}
        />
        <Column label="Comment" render={commentCell} />
        <Column
          source="createdAt"
          label="Written"
          className="wide"
          sortByOrder="DESC"
          render={(review) => <When at={review.createdAt} />}
        />
        <Column label={ACTIONS_LABEL} className="actions" render={actionsCell} />
      </Table>
    </ListPage>
  );
}
