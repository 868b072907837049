import { Fragment, type ReactElement, type ReactNode } from 'react';
import { EditBase, ShowBase } from 'react-admin';
import type { Row } from '../api/data-provider.ts';
import { Page, type PageProps } from '../layout/Page.tsx';
import { type Asked, isGone, OutOfDate, Pending } from '../layout/States.tsx';

interface Props<Item> {
  /** The page's title and parent until the record has come. */
  waiting: Pick<PageProps, 'title' | 'parent'>;
  children: (record: Row<Item>) => ReactNode;
}

// Under a `meta` of its own, the page never starts from a list's older and thinner copy of the record.
const meta = { whole: true };
const queryOptions = { meta, gcTime: 0, refetchOnWindowFocus: true, onError: (): void => undefined };

function loaded<Item>(
  { waiting, children }: Props<Item>,
  query: Asked & { record?: Row<Item> },
): ReactElement {
  if (!query.record || isGone(query.error)) {
    return (
      <Page {...waiting}>
        <Pending query={query} />
      </Page>
    );
  }
  // A failed refresh leaves the page standing, with whatever is being typed in it.
  return (
    <Fragment key={query.record.id}>
      <OutOfDate query={query} />
      {children(query.record)}
    </Fragment>
  );
}

/** react-admin's Show for the record that the address names. */
export function ShowRecord<Item>(props: Props<Item> & { refetchInterval?: number }): ReactElement {
  const options = { ...queryOptions, refetchInterval: props.refetchInterval };
  return <ShowBase<Row<Item>> queryOptions={options} render={(query) => loaded(props, query)} />;
}

/** react-admin's Edit for the record that the address names. A PageForm inside it saves the record. */
export function EditRecord<Item>(props: Props<Item>): ReactElement {
  return (
    <EditBase<Row<Item>>
      mutationMode="pessimistic"
      mutationOptions={{ meta }}
      queryOptions={queryOptions}
      render={(query) => loaded(props, query)}
    />
  );
}
