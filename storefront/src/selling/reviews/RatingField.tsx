import { counted } from '@motorcycle-parts/shared/platform/locale/locale';
import type { ReactElement } from 'react';
import type { UseFormRegisterReturn } from 'react-hook-form';
import { ErrorText } from '../../platform/ui/Field.tsx';
import { Icon } from '../../platform/ui/Icon.tsx';
import { STARS } from './Stars.tsx';

interface Props {
  rating: number;
  error?: string;
  control: UseFormRegisterReturn;
}

export function RatingField({ rating, error, control }: Props): ReactElement {
  return (
    <fieldset>
      <legend className="text-sm font-semibold">Rating</legend>
      <div className="-ml-1 flex">
        {STARS.map((star) => (
          <label key={star} className="relative rounded p-1 outline-mark has-focus-visible:outline-2">
            <input
              type="radio"
              value={star}
              className="absolute inset-0 size-full cursor-pointer opacity-0"
              {...control}
            />
            <Icon
              name={star <= rating ? 'star' : 'star-outline'}
              className={`size-9 ${star <= rating ? 'text-mark' : 'text-steel-500'}`}
            />
            <span className="sr-only">{counted(star, 'star')}</span>
          </label>
        ))}
      </div>
      <ErrorText>{error}</ErrorText>
    </fieldset>
  );
}
