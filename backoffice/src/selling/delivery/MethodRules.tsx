import { amount, line, required } from '@motorcycle-parts/shared/platform/api/fields';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { fold } from '@motorcycle-parts/shared/platform/text/fold';
import AddIcon from '@mui/icons-material/Add';
import { Button } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { ArrayInput, SimpleFormIterator, useSimpleFormIteratorItem, useSourceContext } from 'react-admin';
import { useFormContext, useWatch } from 'react-hook-form';
import { ClassInput } from '../../catalogue/parts/ClassInput.tsx';
import { Detail } from '../../platform/display/Text.tsx';
import { Group } from '../../platform/forms/GroupsInput.tsx';
import { FigureInput, InputRow, MoneyInput, NativeSelectInput } from '../../platform/forms/inputs.tsx';
import { follows } from '../../platform/forms/validation.ts';
import { Panel, Wrap } from '../../platform/layout/Section.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import type { ClassRule, MethodValues } from './method-values.ts';
import { gramsOf } from './method-values.ts';

const RULES = { surcharge: 'Cost extra', barred: 'Cannot be sent' };
const KILOGRAMS = `Enter kilograms from 0.001 to ${LIMITS.grams / 1000}, with a point before any decimals`;

/** The rows of the form's `list` that come before this one. */
function useRowsAbove<Item>(list: string): () => Item[] {
  const { getValues } = useFormContext();
  const { index } = useSimpleFormIteratorItem();
  return () => getValues(list).slice(0, index);
}

function BandInputs({ list }: { list: string }): ReactElement {
  const { currency } = useShop();
  const above = useRowsAbove<MethodValues['bands'][number]>(list);

  function weightProblem(kilograms: string): string | undefined {
    const grams = gramsOf(kilograms);
    if (!Number.isInteger(grams) || grams < 1 || grams > LIMITS.grams) return KILOGRAMS;
    return above().some(({ upTo }) => gramsOf(upTo) === grams)
      ? 'This weight has a price already'
      : undefined;
  }

  return (
    <InputRow min={90}>
      <FigureInput decimal source="upTo" label="Up to (kg)" validate={weightProblem} />
      <MoneyInput currency={currency} source="price" label={`Price (${currency})`} />
    </InputRow>
  );
}

function ClassRuleInputs({ list }: { list: string }): ReactElement {
  const { currency } = useShop();
  const above = useRowsAbove<ClassRule>(list);
  const rule = useWatch({ name: useSourceContext().getSource('rule') });
  const isRepeat = (name: string): boolean =>
    above().some(({ shippingClass }) => fold(shippingClass.trim()) === fold(name.trim()));
  return (
    <InputRow>
      <ClassInput
        kind="shipping"
        source="shippingClass"
        label="Shipping class"
        placeholder="Such as bulky"
        helperText={false}
        validate={(name) =>
          follows(required(line(LIMITS.label)))(name) ??
          (isRepeat(name) ? 'This class has a rule already' : undefined)
        }
      />
      <NativeSelectInput source="rule" label="Its parts" choices={RULES} />
      {rule === 'surcharge' && (
        <FigureInput
          decimal
          source="price"
          label={`Extra for each (${currency})`}
          validate={follows(amount(LIMITS.price))}
        />
      )}
    </InputRow>
  );
}

function Rows(props: { source: string; noun: string; hint: string; children: ReactNode }): ReactElement {
  return (
    <Panel>
      <Detail>{props.hint}</Detail>
      <ArrayInput source={props.source} label={false} sx={{ '&&& ul': { pl: 0 } }}>
        <SimpleFormIterator disableAdd sx={{ '&&& .RaSimpleFormIterator-line': { py: 0.5, border: 0 } }}>
          <Group name={(place) => `${props.noun} ${place}`}>{props.children}</Group>
        </SimpleFormIterator>
      </ArrayInput>
    </Panel>
  );
}

/** A method's prices by weight and its rules for shipping classes. Until it has any, they are two buttons. */
export function MethodRules(): ReactElement {
  const { getValues, setValue } = useFormContext();
  const { getSource } = useSourceContext();
  const [bands = [], classRules = []] = useWatch({ name: [getSource('bands'), getSource('classRules')] });

  function add(list: string, row: object): void {
    setValue(getSource(list), [...getValues(getSource(list)), row], { shouldDirty: true });
  }

  const adding = { size: 'small', variant: 'text', color: 'primary', startIcon: <AddIcon /> } as const;
  return (
    <>
      {bands.length > 0 && (
        <Rows
          source="bands"
          noun="weight band"
          hint="Prices by weight. An order that is heavier than the last band cannot go this way."
        >
          <BandInputs list={getSource('bands')} />
        </Rows>
      )}
      {classRules.length > 0 && (
        <Rows
          source="classRules"
          noun="class rule"
          hint="Name a class here, then choose it on the parts' pages or in bulk. An extra is paid even when delivery is free."
        >
          <ClassRuleInputs list={getSource('classRules')} />
        </Rows>
      )}
      <Wrap sx={{ ml: -0.5 }}>
        <Button
          {...adding}
          disabled={bands.length >= LIMITS.weightBands}
          onClick={() => add('bands', { upTo: '', price: bands.length ? '' : getValues(getSource('price')) })}
        >
          {bands.length ? 'Add a weight band' : 'Price by weight'}
        </Button>
        <Button
          {...adding}
          disabled={classRules.length >= LIMITS.methodClasses}
          onClick={() => add('classRules', { shippingClass: '', rule: 'surcharge', price: '' })}
        >
          Surcharge or bar a class
        </Button>
      </Wrap>
    </>
  );
}
