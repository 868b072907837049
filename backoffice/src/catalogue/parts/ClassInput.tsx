import type { PartClasses } from '@motorcycle-parts/shared/catalogue/prices/price-schemas';
import { fold } from '@motorcycle-parts/shared/platform/text/fold';
import type { ReactElement } from 'react';
import type { TextInputProps } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { NativeSelectInput, SuggestInput } from '../../platform/forms/inputs.tsx';
import { useOnly } from '../../platform/records/use-only.ts';
import { useShop } from '../../platform/settings/use-shop.ts';

type ClassKind = keyof PartClasses;

type Props = TextInputProps & { kind: ClassKind };

/** Of several spellings of a name, the last stays. */
function distinct(names: (string | undefined)[]): string[] {
  const byKey = new Map(names.flatMap((name) => (name ? [[fold(name), name] as const] : [])));
  return [...byKey.values()].sort((one, other) => one.localeCompare(other));
}

/** The classes that parts have or the settings name, besides the standard ones. */
export function useClasses(): Record<ClassKind, string[]> {
  const { taxRates, deliveryMethods } = useShop();
  const { tax = [], shipping = [] } = useOnly<PartClasses>('parts/classes').data ?? {};
  const ofMethods = deliveryMethods.flatMap(({ surcharges = [], barredClasses = [] }) => [
    ...surcharges.map(({ shippingClass }) => shippingClass),
    ...barredClasses,
  ]);
  return {
    tax: distinct([...tax.map(({ name }) => name), ...taxRates.map(({ taxClass }) => taxClass)]),
    shipping: distinct([...shipping.map(({ name }) => name), ...ofMethods]),
  };
}

/** Names a class in the settings. The browser suggests those that are known, and any other name makes a new one. */
export function ClassInput({ kind, ...input }: Props): ReactElement {
  return <SuggestInput suggestions={useClasses()[kind].map((value) => ({ value }))} {...input} />;
}

/** Gives parts a known class. A misspelt one would pass for the standard class, so none can be typed here. */
export function ClassSelect({ kind, ...input }: Props & { emptyText?: string }): ReactElement {
  const names = distinct([...useClasses()[kind], useWatch({ name: input.source })]);
  const choices = Object.fromEntries(names.map((name) => [name, name]));
  return <NativeSelectInput emptyText="Standard" choices={choices} {...input} />;
}
