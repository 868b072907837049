import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import type { ReactElement } from 'react';
import { SelectInput, TextInput, type TextInputProps } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { choicesOf, NativeSelectInput } from '../../platform/forms/inputs.tsx';
import { MoreFilters, visibilityFilter } from '../../platform/lists/filters.tsx';
import { useWarehouse } from '../../platform/settings/use-shop.ts';
import { useHasSales } from '../prices/use-has-sales.ts';
import { useSupplierNames } from '../supplies/use-suppliers.ts';
import { ClassSelect, useClasses } from './ClassInput.tsx';
import { useFacets } from './use-facets.ts';
import { useShowsWeights } from './without-weight.ts';

const FACETS = { brand: 'brands', category: 'categories' } as const;

/** Chooses among the brands or the categories that the shop's parts have. */
function LabelFilter(props: TextInputProps & { source: keyof typeof FACETS }): ReactElement {
  const { facets } = useFacets();
  // The chosen one stays on offer when its last part has gone, or the list would seem to have no filter.
  const chosen: string | undefined = useWatch({ name: props.source });
  const known = facets?.[FACETS[props.source]].map(({ value }) => value) ?? [];
  const choices = Object.fromEntries([...known, chosen].filter(Boolean).map((name) => [name, name]));
  return <NativeSelectInput emptyText="All" choices={choices} {...props} />;
}

const IN_STOCK = { id: true, name: 'In stock' };
const STOCK = [IN_STOCK, { id: false, name: 'Sold out' }];
/** A part that is ordered in is not in stock, yet not sold out. */
const STOCK_IN_WAREHOUSE = [IN_STOCK, { id: false, name: 'Not in stock' }];
const WEIGHT = [
  { id: false, name: 'Missing' },
  { id: true, name: 'Known' },
];
const BACKORDER = [
  { id: true, name: 'Allowed' },
  { id: false, name: 'Not allowed' },
];
const SALE = choicesOf({ running: 'Running', planned: 'Planned' });

/** Four are always there. Those of the extras that the shop uses can be added. */
export function usePartFilters(): ReactElement[] {
  const { tax, shipping } = useClasses();
  const [hasSales, hasWeights] = [useHasSales(), useShowsWeights()];
  const hasWarehouse = useWarehouse();
  const suppliers = [...useSupplierNames()].map(([id, name]) => ({ id, name }));
  const stock = hasWarehouse ? STOCK_IN_WAREHOUSE : STOCK;
  const extras: [isInUse: boolean, filter: ReactElement][] = [
    [
      suppliers.length > 0,
      <SelectInput
        key="supplierId"
        source="supplierId"
        label="Supplier"
        emptyText="All"
        choices={suppliers}
        translateChoice={false}
      />,
    ],
    [
      hasWarehouse,
      <SelectInput
        key="backorder"
        source="backorder"
        label="Special orders"
        emptyText="All"
        choices={BACKORDER}
      />,
    ],
    [
      hasWarehouse,
      <TextInput
        key="bin"
        source="bin"
        placeholder="Starts with"
        slotProps={{ htmlInput: { maxLength: LIMITS.bin } }}
      />,
    ],
    [hasSales, <SelectInput key="sale" source="sale" emptyText="All" choices={SALE} />],
    [
      hasWeights,
      <SelectInput key="weight" source="hasWeight" label="Weight" emptyText="All" choices={WEIGHT} />,
    ],
    [tax.length > 0, <ClassSelect key="tax" kind="tax" source="taxClass" emptyText="All" />],
    [
      shipping.length > 0,
      <ClassSelect key="shipping" kind="shipping" source="shippingClass" emptyText="All" />,
    ],
  ];
  const offered = extras.flatMap(([isInUse, filter]) => (isInUse ? [filter] : []));
  return [
    <LabelFilter key="category" source="category" alwaysOn />,
    <LabelFilter key="brand" source="brand" alwaysOn />,
    <SelectInput key="inStock" source="inStock" label="Stock" alwaysOn emptyText="All" choices={stock} />,
    visibilityFilter,
    ...extras.map(([, filter]) => filter),
    ...(offered.length > 0 ? [<MoreFilters key="more" source="more" alwaysOn offered={offered} />] : []),
  ];
}
