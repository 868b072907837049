import type { PartDetail } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import type { ReactElement } from 'react';
import { TextInput } from 'react-admin';
import { FigureInput, InputRow, ignoreEnter } from '../../platform/forms/inputs.tsx';
import { useShop, useWarehouse } from '../../platform/settings/use-shop.ts';
import { Folded } from './Folded.tsx';
import { useNeedsWeights, useShowsWeights } from './without-weight.ts';

export function ExtraInputs({ part }: { part?: PartDetail }): ReactElement {
  const { currency } = useShop();
  const hasWeight = useShowsWeights() || typeof part?.weight === 'number';
  return (
    <Folded
      title={hasWeight ? 'Barcode, weight and cost' : 'Barcode and cost'}
      names={['barcode', 'weight', 'cost']}
      isWanted={useNeedsWeights()}
    >
      <InputRow>
        <TextInput
          source="barcode"
          helperText="Type or scan it. Search finds it"
          // A scanner ends with Enter, which would save a form that is half filled in.
          onKeyDown={ignoreEnter}
        />
        {hasWeight && <FigureInput source="weight" label="Weight (g)" helperText="Of one unit, in grams" />}
        <FigureInput
          decimal
          source="cost"
          label={`Cost (${currency})`}
          helperText={
            useWarehouse() ? 'The average, which each delivery updates' : 'Only managers and admins see it'
          }
        />
      </InputRow>
    </Folded>
  );
}
