import { joinPath } from '@motorcycle-parts/shared/catalogue/categories/category-path';
import { imagesField } from '@motorcycle-parts/shared/catalogue/images/image-schemas';
import {
  newPartSchema,
  type PartDetail,
  partChangesSchema,
} from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { keyOf } from '@motorcycle-parts/shared/platform/text/fold';
import { Stack, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { CanAccess, CreateBase, useDataProvider } from 'react-admin';
import { useSearchParams } from 'react-router-dom';
import { Can } from '../../people/roles/Can.tsx';
import { ViewInShopButton } from '../../platform/actions/RecordButtons.tsx';
import { Facts } from '../../platform/display/Facts.tsx';
import { SAMPLE_SUMMARY } from '../../platform/display/Text.tsx';
import { PageForm } from '../../platform/forms/PageForm.tsx';
import { Page } from '../../platform/layout/Page.tsx';
import { Columns, Section } from '../../platform/layout/Section.tsx';
import { Loading } from '../../platform/layout/States.tsx';
import { EditRecord, ShowRecord } from '../../platform/records/RecordPage.tsx';
import { PartMatches } from '../equivalents/PartMatches.tsx';
import { PartPicture } from '../images/PartPicture.tsx';
import { PriceHistory } from '../prices/PriceHistory.tsx';
import { ReducedPrice } from '../prices/ReducedPrice.tsx';
import { StockHistory } from '../stock/StockHistory.tsx';
import { StockSummary } from '../stock/StockSummary.tsx';
import { MergeEdits } from './MergeEdits.tsx';
import { PART_NAMES, PartInputs } from './PartInputs.tsx';
import { ALL_PARTS, DeletePart } from './PartLabel.tsx';
import { BLANK_PART, fromValues, toValues } from './part-values.ts';

const NEW_PART = newPartSchema.omit({ img: true }).extend({ images: imagesField.min(1) });

export function PartCreate(): ReactElement {
  const provider = useDataProvider();
  const miss = useSearchParams()[0].get('miss');
  return (
    <Page title="Add a Part" parent={ALL_PARTS}>
      <CreateBase authLoading={<Loading />}>
        <PageForm
          submit="Add part"
          schema={NEW_PART}
          names={PART_NAMES}
          values={BLANK_PART}
          transform={fromValues}
          once={({ name }) => ['part', keyOf(name)]}
          // The part is saved either way, and reporting a failure here would get it saved twice.
          onSuccess={() => miss && provider.delete('searches', { id: miss }).catch(() => undefined)}
          done="Product add is Success"
          next={() => '/parts'}
        >
          <PartInputs />
        </PageForm>
      </CreateBase>
    </Page>
  );
}

const WAITING = { title: 'Part', parent: ALL_PARTS };

function PartFrame({ part, children }: { part: PartDetail; children: ReactNode }): ReactElement {
  const actions = (
    <>
      {!part.hidden && <ViewInShopButton href={`/parts/${encodeURIComponent(part.slug)}`} />}
      <DeletePart part={part} />
    </>
  );
  const stockHistory = <StockHistory partId={part._id} />;
  return (
    <Page title={part.name} parent={ALL_PARTS} summary={part.sample && SAMPLE_SUMMARY} actions={actions}>
      <Stack sx={{ gap: 2 }}>
        {children}
        <Can permission="parts.edit" otherwise={stockHistory}>
          <Columns side={<PriceHistory part={part} />}>
            <PartMatches partId={part._id} />
            {stockHistory}
          </Columns>
        </Can>
      </Stack>
    </Page>
  );
}

function editor(part: PartDetail): ReactElement {
  return (
    <PageForm
      submit="Save changes"
      schema={partChangesSchema}
      names={PART_NAMES}
      values={toValues(part)}
      transform={(values) => fromValues(values, part)}
      done="Part saved"
    >
      <PartFrame part={part}>
        <PartInputs part={part} />
      </PartFrame>
      <MergeEdits part={part} />
    </PageForm>
  );
}

function stockView(part: PartDetail): ReactElement {
  const details = (
    <Section title="Details">
      <PartPicture img={part.img} size={160} />
      <Facts
        facts={{
          SKU: part.sku,
          Bin: part.bin,
          Brand: part.brand,
          Category: joinPath(part.categoryPath),
          Barcode: part.barcode,
          Weight: part.weight ? `${part.weight} g` : '',
          Option: part.optionLabel,
          Price: <ReducedPrice price={part.yourPrice} was={part.price} currency={part.currency} />,
          'Shipping class': part.shippingClass,
          'Other numbers': part.numbers.join(', '),
          'Special orders': part.backorder && 'Allowed',
          Visibility: part.hidden ? 'Hidden' : 'In the shop',
        }}
      />
    </Section>
  );
  return (
    <PartFrame part={part}>
      <Columns side={details}>
        <Section title="Stock">
          <StockSummary part={part} quantities={part.backorder ? undefined : part} />
        </Section>
        {part.description && (
          <Section title="Description">
            <Typography sx={{ whiteSpace: 'pre-line' }}>{part.description}</Typography>
          </Section>
        )}
      </Columns>
    </PartFrame>
  );
}

/** A part has one address. It opens the form for those who may edit it, and its stock for the others. */
export function PartPage(): ReactElement {
  return (
    <CanAccess action="edit" accessDenied={<ShowRecord waiting={WAITING}>{stockView}</ShowRecord>}>
      <EditRecord waiting={WAITING}>{editor}</EditRecord>
    </CanAccess>
  );
}
